api: torch.GradScaler
alias_of: torch.amp.GradScaler
