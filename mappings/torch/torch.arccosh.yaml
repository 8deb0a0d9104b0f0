api: torch.arccosh
alias_of: torch.acosh
