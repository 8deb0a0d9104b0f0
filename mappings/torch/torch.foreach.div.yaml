api: torch.foreach.div
alias_of: torch._foreach_div
