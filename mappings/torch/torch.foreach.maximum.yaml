api: torch.foreach.maximum
alias_of: torch._foreach_maximum
