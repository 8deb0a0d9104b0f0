api: torch.distributions.lkj_cholesky.LKJCholesky
alias_of: torch.distributions.LKJCholesky
