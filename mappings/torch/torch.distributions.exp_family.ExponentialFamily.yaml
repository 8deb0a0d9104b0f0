api: torch.distributions.exp_family.ExponentialFamily
alias_of: torch.distributions.ExponentialFamily
