api: torch.special.logsumexp
alias_of: torch.logsumexp
