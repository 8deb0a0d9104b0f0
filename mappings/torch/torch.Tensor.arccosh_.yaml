api: torch.Tensor.arccosh_
alias_of: torch.Tensor.acosh_
