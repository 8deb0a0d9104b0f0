api: torch.distributions.transforms.AbsTransform
alias_of: torch.distributions.AbsTransform
