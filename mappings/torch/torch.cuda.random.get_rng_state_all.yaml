api: torch.cuda.random.get_rng_state_all
alias_of: torch.cuda.get_rng_state_all
