api: torch.nn.modules.activation.MultiheadAttention
alias_of: torch.nn.MultiheadAttention
