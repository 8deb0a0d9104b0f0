api: torch.Tensor.absolute
alias_of: torch.Tensor.abs
