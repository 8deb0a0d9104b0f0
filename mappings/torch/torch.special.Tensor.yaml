api: torch.special.Tensor
alias_of: torch.Tensor
