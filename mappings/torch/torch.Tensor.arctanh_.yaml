api: torch.Tensor.arctanh_
alias_of: torch.Tensor.atanh_
