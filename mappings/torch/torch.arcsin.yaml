api: torch.arcsin
alias_of: torch.asin
