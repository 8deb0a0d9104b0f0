api: torch.foreach.sub
alias_of: torch._foreach_sub
