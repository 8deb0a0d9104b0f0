api: torch.cuda.amp.autocast_mode.autocast
alias_of: torch.cuda.amp.autocast
