api: torch.utils.data.sampler.SubsetRandomSampler
alias_of: torch.utils.data.SubsetRandomSampler
