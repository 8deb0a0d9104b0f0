api: torch.distributions.pareto.Pareto
alias_of: torch.distributions.Pareto
