api: torch.foreach.sign_
alias_of: torch._foreach_sign_
