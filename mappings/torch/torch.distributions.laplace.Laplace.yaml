api: torch.distributions.laplace.Laplace
alias_of: torch.distributions.Laplace
