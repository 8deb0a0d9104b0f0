api: torch.Tensor.arctan_
alias_of: torch.Tensor.atan_
