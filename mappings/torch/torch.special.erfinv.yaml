api: torch.special.erfinv
alias_of: torch.erfinv
