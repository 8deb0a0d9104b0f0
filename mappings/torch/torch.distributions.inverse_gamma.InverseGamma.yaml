api: torch.distributions.inverse_gamma.InverseGamma
alias_of: torch.distributions.InverseGamma
