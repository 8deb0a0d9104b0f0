api: torch.random.manual_seed
alias_of: torch.manual_seed
