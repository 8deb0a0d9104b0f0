api: torch.special.xlogy
alias_of: torch.xlogy
