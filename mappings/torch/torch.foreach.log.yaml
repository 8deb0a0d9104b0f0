api: torch.foreach.log
alias_of: torch._foreach_log
