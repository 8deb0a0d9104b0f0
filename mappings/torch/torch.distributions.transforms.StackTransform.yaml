api: torch.distributions.transforms.StackTransform
alias_of: torch.distributions.StackTransform
