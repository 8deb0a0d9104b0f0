api: torch.fix_
alias_of: torch.trunc_
