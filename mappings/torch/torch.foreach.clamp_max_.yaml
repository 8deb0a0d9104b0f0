api: torch.foreach.clamp_max_
alias_of: torch._foreach_clamp_max_
