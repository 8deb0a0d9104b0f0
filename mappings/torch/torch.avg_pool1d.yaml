api: torch.avg_pool1d
alias_of: torch.nn.functional.avg_pool1d
