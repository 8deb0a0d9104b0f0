api: torch.nn.parallel.DataParallel
alias_of: torch.nn.DataParallel
