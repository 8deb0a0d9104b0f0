api: torch.distributions.dirichlet.Dirichlet
alias_of: torch.distributions.Dirichlet
