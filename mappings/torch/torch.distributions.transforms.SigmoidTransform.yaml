api: torch.distributions.transforms.SigmoidTransform
alias_of: torch.distributions.SigmoidTransform
