api: torch.special.polygamma
alias_of: torch.polygamma
