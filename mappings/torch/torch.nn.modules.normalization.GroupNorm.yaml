api: torch.nn.modules.normalization.GroupNorm
alias_of: torch.nn.GroupNorm
