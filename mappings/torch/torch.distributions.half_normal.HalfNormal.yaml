api: torch.distributions.half_normal.HalfNormal
alias_of: torch.distributions.HalfNormal
