api: torch.foreach.reciprocal
alias_of: torch._foreach_reciprocal
