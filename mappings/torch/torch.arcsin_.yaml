api: torch.arcsin_
alias_of: torch.asin_
