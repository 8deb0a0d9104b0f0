api: torch.foreach.maximum_
alias_of: torch._foreach_maximum_
