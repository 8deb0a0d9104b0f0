api: torch.igammac
alias_of: torch.special.gammaincc
