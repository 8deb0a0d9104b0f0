api: torch.special.round
alias_of: torch.round
