api: torch.prelu
alias_of: torch.nn.functional.prelu
