api: torch.nn.functional.Tensor
alias_of: torch.Tensor
