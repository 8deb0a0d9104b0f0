api: torch.Tensor.greater_
alias_of: torch.Tensor.gt_
