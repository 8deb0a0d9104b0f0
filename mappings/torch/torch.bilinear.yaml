api: torch.bilinear
alias_of: torch.nn.functional.bilinear
