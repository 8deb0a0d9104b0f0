api: torch.random.seed
alias_of: torch.seed
