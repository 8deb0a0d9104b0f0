api: torch.optim.optimizer.Optimizer
alias_of: torch.optim.Optimizer
