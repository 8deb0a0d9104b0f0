api: torch.nn.modules.linear.Identity
alias_of: torch.nn.Identity
