api: torch.distributions.log_normal.LogNormal
alias_of: torch.distributions.LogNormal
