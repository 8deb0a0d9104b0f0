api: torch.foreach.copy_
alias_of: torch._foreach_copy_
