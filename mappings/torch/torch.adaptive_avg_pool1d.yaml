api: torch.adaptive_avg_pool1d
alias_of: torch.nn.functional.adaptive_avg_pool1d
