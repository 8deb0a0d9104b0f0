api: torch.trapz
alias_of: torch.trapezoid
