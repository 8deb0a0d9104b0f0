api: torch.foreach.sub_
alias_of: torch._foreach_sub_
