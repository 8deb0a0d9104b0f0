api: torch.arctanh
alias_of: torch.atanh
