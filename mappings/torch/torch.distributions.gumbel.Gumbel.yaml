api: torch.distributions.gumbel.Gumbel
alias_of: torch.distributions.Gumbel
