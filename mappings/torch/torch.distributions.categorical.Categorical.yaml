api: torch.distributions.categorical.Categorical
alias_of: torch.distributions.Categorical
