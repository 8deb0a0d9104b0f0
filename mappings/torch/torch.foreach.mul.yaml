api: torch.foreach.mul
alias_of: torch._foreach_mul
