api: torch.utils.data.sampler.BatchSampler
alias_of: torch.utils.data.BatchSampler
