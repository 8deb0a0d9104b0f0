api: torch.Tensor.arcsin
alias_of: torch.Tensor.asin
