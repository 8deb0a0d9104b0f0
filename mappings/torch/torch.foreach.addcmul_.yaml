api: torch.foreach.addcmul_
alias_of: torch._foreach_addcmul_
