api: torch.distributions.half_cauchy.HalfCauchy
alias_of: torch.distributions.HalfCauchy
