api: torch.arcsinh_
alias_of: torch.asinh_
