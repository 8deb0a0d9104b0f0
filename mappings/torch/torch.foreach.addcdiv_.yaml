api: torch.foreach.addcdiv_
alias_of: torch._foreach_addcdiv_
