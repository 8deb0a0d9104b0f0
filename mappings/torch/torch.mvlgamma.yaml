api: torch.mvlgamma
alias_of: torch.special.multigammaln
