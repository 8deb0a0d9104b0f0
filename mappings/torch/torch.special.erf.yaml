api: torch.special.erf
alias_of: torch.erf
