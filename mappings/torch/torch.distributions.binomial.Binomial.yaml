api: torch.distributions.binomial.Binomial
alias_of: torch.distributions.Binomial
