api: torch.distributions.transforms.IndependentTransform
alias_of: torch.distributions.IndependentTransform
