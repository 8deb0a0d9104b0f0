api: torch.optim.lr_scheduler._LRScheduler
alias_of: torch.optim.lr_scheduler.LRScheduler
