api: torch.func.vmap
alias_of: torch.vmap
