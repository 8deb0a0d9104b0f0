api: torch.threshold_
alias_of: torch.nn.functional.threshold_
