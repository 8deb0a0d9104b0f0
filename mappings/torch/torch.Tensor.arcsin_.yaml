api: torch.Tensor.arcsin_
alias_of: torch.Tensor.asin_
