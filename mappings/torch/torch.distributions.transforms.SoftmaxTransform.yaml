api: torch.distributions.transforms.SoftmaxTransform
alias_of: torch.distributions.SoftmaxTransform
