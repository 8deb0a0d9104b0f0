api: torch.utils.data.sampler.RandomSampler
alias_of: torch.utils.data.RandomSampler
