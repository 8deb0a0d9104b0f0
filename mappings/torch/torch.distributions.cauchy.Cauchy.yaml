api: torch.distributions.cauchy.Cauchy
alias_of: torch.distributions.Cauchy
