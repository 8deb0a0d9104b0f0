api: torch.Tensor.arccos_
alias_of: torch.Tensor.acos_
