api: torch.Tensor.arccosh
alias_of: torch.Tensor.acosh
