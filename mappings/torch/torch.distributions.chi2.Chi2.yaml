api: torch.distributions.chi2.Chi2
alias_of: torch.distributions.Chi2
