api: torch.foreach.div_
alias_of: torch._foreach_div_
