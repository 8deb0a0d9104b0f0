api: torch.distributions.transforms.ComposeTransform
alias_of: torch.distributions.ComposeTransform
