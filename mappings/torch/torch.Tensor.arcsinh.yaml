api: torch.Tensor.arcsinh
alias_of: torch.Tensor.asinh
