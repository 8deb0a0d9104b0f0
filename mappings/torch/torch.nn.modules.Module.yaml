api: torch.nn.modules.Module
alias_of: torch.nn.Module
