api: torch.special.i0
alias_of: torch.i0
