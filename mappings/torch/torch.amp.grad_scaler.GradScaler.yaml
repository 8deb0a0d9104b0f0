api: torch.amp.grad_scaler.GradScaler
alias_of: torch.amp.GradScaler
