api: torch.distributed.tensor.placement_types.Partial
alias_of: torch.distributed.tensor.Partial
