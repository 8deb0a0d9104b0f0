api: torch.foreach.minimum_
alias_of: torch._foreach_minimum_
