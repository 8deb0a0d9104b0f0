api: torch.foreach.add_
alias_of: torch._foreach_add_
