api: torch.distributions.weibull.Weibull
alias_of: torch.distributions.Weibull
