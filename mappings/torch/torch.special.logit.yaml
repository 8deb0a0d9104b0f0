api: torch.special.logit
alias_of: torch.logit
