api: torch.distributions.transforms.ExpTransform
alias_of: torch.distributions.ExpTransform
