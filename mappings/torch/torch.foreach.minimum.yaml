api: torch.foreach.minimum
alias_of: torch._foreach_minimum
