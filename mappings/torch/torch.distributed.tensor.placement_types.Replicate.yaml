api: torch.distributed.tensor.placement_types.Replicate
alias_of: torch.distributed.tensor.Replicate
