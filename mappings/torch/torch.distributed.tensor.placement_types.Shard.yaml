api: torch.distributed.tensor.placement_types.Shard
alias_of: torch.distributed.tensor.Shard
