api: torch.nn.modules.normalization.LayerNorm
alias_of: torch.nn.LayerNorm
