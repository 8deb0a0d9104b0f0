api: torch.foreach.addcmul
alias_of: torch._foreach_addcmul
