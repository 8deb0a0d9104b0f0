api: torch.nn.parameter.Parameter
alias_of: torch.nn.Parameter
