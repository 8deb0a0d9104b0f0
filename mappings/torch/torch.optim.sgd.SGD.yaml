api: torch.optim.sgd.SGD
alias_of: torch.optim.SGD
