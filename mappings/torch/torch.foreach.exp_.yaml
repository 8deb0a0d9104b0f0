api: torch.foreach.exp_
alias_of: torch._foreach_exp_
