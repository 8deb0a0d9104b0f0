api: torch.foreach.clamp_min
alias_of: torch._foreach_clamp_min
