api: torch.distributions.gamma.Gamma
alias_of: torch.distributions.Gamma
