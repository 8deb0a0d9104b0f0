api: torch.pdist
alias_of: torch.nn.functional.pdist
