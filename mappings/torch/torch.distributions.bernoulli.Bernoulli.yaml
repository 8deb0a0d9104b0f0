api: torch.distributions.bernoulli.Bernoulli
alias_of: torch.distributions.Bernoulli
