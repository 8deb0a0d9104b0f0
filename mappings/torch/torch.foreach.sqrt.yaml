api: torch.foreach.sqrt
alias_of: torch._foreach_sqrt
