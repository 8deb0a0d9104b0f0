api: torch.random.set_rng_state
alias_of: torch.set_rng_state
