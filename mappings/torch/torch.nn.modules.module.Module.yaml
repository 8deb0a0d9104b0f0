api: torch.nn.modules.module.Module
alias_of: torch.nn.Module
