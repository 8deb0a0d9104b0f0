api: torch.Tensor.arccos
alias_of: torch.Tensor.acos
