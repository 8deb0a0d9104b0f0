api: torch.foreach.clamp_max
alias_of: torch._foreach_clamp_max
