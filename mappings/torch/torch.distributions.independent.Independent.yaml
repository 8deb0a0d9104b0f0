api: torch.distributions.independent.Independent
alias_of: torch.distributions.Independent
