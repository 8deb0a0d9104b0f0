api: torch.arctan
alias_of: torch.atan
