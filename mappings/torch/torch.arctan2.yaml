api: torch.arctan2
alias_of: torch.atan2
