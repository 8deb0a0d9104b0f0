api: torch.foreach.exp
alias_of: torch._foreach_exp
