api: torch.Tensor.arctan
alias_of: torch.Tensor.atan
