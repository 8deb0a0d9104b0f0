api: torch.arccosh_
alias_of: torch.acosh_
