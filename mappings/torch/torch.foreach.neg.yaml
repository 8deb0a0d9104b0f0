api: torch.foreach.neg
alias_of: torch._foreach_neg
