api: torch.foreach.mul_
alias_of: torch._foreach_mul_
