api: torch.arctanh_
alias_of: torch.atanh_
