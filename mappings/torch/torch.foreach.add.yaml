api: torch.foreach.add
alias_of: torch._foreach_add
