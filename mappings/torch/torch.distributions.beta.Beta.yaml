api: torch.distributions.beta.Beta
alias_of: torch.distributions.Beta
