api: torch.Tensor.fix_
alias_of: torch.Tensor.trunc_
