api: torch.special.log1p
alias_of: torch.log1p
