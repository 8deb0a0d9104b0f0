api: torch.distributions.distribution.Distribution
alias_of: torch.distributions.Distribution
