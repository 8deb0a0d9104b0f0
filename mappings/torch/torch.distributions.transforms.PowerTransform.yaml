api: torch.distributions.transforms.PowerTransform
alias_of: torch.distributions.PowerTransform
