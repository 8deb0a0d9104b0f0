api: torch.hardshrink
alias_of: torch.nn.functional.hardshrink
