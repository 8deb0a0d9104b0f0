api: torch.Tensor.arctanh
alias_of: torch.Tensor.atanh
