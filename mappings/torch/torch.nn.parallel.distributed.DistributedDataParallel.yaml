api: torch.nn.parallel.distributed.DistributedDataParallel
alias_of: torch.nn.parallel.DistributedDataParallel
