api: torch.Tensor.arctan2
alias_of: torch.Tensor.atan2
