api: torch.distributions.normal.Normal
alias_of: torch.distributions.Normal
