api: torch.random.initial_seed
alias_of: torch.initial_seed
