api: torch.foreach.zero_
alias_of: torch._foreach_zero_
