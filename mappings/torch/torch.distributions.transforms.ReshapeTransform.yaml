api: torch.distributions.transforms.ReshapeTransform
alias_of: torch.distributions.ReshapeTransform
