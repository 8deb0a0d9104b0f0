api: torch.special.digamma
alias_of: torch.digamma
