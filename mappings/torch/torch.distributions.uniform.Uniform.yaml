api: torch.distributions.uniform.Uniform
alias_of: torch.distributions.Uniform
