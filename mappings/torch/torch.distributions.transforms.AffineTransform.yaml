api: torch.distributions.transforms.AffineTransform
alias_of: torch.distributions.AffineTransform
