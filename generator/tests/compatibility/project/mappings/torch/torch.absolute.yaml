api: torch.absolute
alias_of: torch.abs
