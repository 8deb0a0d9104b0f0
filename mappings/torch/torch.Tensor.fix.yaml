api: torch.Tensor.fix
alias_of: torch.Tensor.trunc
