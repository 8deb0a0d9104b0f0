api: torch.distributions.multinomial.Multinomial
alias_of: torch.distributions.Multinomial
