api: torch.foreach.log_
alias_of: torch._foreach_log_
