api: torch.amp.autocast_mode.autocast
alias_of: torch.amp.autocast
