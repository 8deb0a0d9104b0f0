api: torch.foreach.lerp_
alias_of: torch._foreach_lerp_
