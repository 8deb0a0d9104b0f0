api: torch.foreach.clamp_min_
alias_of: torch._foreach_clamp_min_
