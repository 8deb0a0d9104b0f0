api: torch.distributed.distributed_c10d.ProcessGroup
alias_of: torch.distributed.ProcessGroup
