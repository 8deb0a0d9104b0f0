api: torch.foreach.abs
alias_of: torch._foreach_abs
