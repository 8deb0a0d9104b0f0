api: torch.distributions.transforms.SoftplusTransform
alias_of: torch.distributions.SoftplusTransform
