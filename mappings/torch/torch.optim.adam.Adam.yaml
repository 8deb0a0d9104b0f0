api: torch.optim.adam.Adam
alias_of: torch.optim.Adam
