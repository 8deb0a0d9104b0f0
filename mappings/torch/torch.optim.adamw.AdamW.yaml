api: torch.optim.adamw.AdamW
alias_of: torch.optim.AdamW
