api: torch.special.psi
alias_of: torch.digamma
