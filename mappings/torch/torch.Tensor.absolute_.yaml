api: torch.Tensor.absolute_
alias_of: torch.Tensor.abs_
