api: torch.nn.modules.activation.ReLU
alias_of: torch.nn.ReLU
