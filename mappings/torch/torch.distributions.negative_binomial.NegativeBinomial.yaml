api: torch.distributions.negative_binomial.NegativeBinomial
alias_of: torch.distributions.NegativeBinomial
