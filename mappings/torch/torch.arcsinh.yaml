api: torch.arcsinh
alias_of: torch.asinh
