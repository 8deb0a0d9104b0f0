api: torch.foreach.addcdiv
alias_of: torch._foreach_addcdiv
