api: torch.nn.modules.container.ModuleList
alias_of: torch.nn.ModuleList
