api: torch.distributions.exponential.Exponential
alias_of: torch.distributions.Exponential
