api: torch.arccos_
alias_of: torch.acos_
