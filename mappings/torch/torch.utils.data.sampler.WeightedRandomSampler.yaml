api: torch.utils.data.sampler.WeightedRandomSampler
alias_of: torch.utils.data.WeightedRandomSampler
