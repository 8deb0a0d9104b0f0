api: torch.distributions.kl.kl_divergence
alias_of: torch.distributions.kl_divergence
