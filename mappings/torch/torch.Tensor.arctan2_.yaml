api: torch.Tensor.arctan2_
alias_of: torch.Tensor.atan2_
