api: torch.foreach.abs_
alias_of: torch._foreach_abs_
