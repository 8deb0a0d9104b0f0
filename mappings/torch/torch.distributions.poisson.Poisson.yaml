api: torch.distributions.poisson.Poisson
alias_of: torch.distributions.Poisson
