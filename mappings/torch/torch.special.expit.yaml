api: torch.special.expit
alias_of: torch.sigmoid
