api: torch.random.get_rng_state
alias_of: torch.get_rng_state
