api: torch.foreach.sign
alias_of: torch._foreach_sign
