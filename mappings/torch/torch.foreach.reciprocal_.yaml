api: torch.foreach.reciprocal_
alias_of: torch._foreach_reciprocal_
