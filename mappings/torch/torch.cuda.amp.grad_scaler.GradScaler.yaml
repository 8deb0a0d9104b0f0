api: torch.cuda.amp.grad_scaler.GradScaler
alias_of: torch.cuda.amp.GradScaler
