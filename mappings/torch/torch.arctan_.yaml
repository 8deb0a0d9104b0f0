api: torch.arctan_
alias_of: torch.atan_
