api: torch.utils.data.sampler.SequentialSampler
alias_of: torch.utils.data.SequentialSampler
