api: torch.arccos
alias_of: torch.acos
