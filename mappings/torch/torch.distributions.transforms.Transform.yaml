api: torch.distributions.transforms.Transform
alias_of: torch.distributions.Transform
