api: torch.foreach.rsqrt
alias_of: torch._foreach_rsqrt
