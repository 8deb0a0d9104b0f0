api: torch.foreach.sqrt_
alias_of: torch._foreach_sqrt_
