api: torch.foreach.neg_
alias_of: torch._foreach_neg_
