api: torch.fix
alias_of: torch.trunc
