api: torch.cuda.random.get_rng_state
alias_of: torch.cuda.get_rng_state
