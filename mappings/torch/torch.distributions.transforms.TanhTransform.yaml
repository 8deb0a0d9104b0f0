api: torch.distributions.transforms.TanhTransform
alias_of: torch.distributions.TanhTransform
