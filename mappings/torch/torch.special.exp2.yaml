api: torch.special.exp2
alias_of: torch.exp2
