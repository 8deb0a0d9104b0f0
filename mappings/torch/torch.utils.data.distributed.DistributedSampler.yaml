api: torch.utils.data.distributed.DistributedSampler
alias_of: torch.utils.data.DistributedSampler
