api: torch.nn.modules.container.Sequential
alias_of: torch.nn.Sequential
