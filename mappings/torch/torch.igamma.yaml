api: torch.igamma
alias_of: torch.special.gammainc
