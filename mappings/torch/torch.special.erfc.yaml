api: torch.special.erfc
alias_of: torch.erfc
