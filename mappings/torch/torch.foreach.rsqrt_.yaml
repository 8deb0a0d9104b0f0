api: torch.foreach.rsqrt_
alias_of: torch._foreach_rsqrt_
