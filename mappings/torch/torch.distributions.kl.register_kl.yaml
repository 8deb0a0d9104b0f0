api: torch.distributions.kl.register_kl
alias_of: torch.distributions.register_kl
