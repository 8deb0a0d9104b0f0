api: torch.utils.data.sampler.Sampler
alias_of: torch.utils.data.Sampler
