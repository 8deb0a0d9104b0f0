api: torch.Tensor.arcsinh_
alias_of: torch.Tensor.asinh_
