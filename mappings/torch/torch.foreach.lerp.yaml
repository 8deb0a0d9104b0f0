api: torch.foreach.lerp
alias_of: torch._foreach_lerp
