api: torch.distributed.distributed_c10d.ReduceOp
alias_of: torch.distributed.ReduceOp
