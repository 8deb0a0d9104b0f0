api: torch.nn.modules.linear.Linear
alias_of: torch.nn.Linear
