api: torch.distributions.transforms.CatTransform
alias_of: torch.distributions.CatTransform
