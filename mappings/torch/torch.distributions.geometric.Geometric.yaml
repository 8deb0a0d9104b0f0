api: torch.distributions.geometric.Geometric
alias_of: torch.distributions.Geometric
