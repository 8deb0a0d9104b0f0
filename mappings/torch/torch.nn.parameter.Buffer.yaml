api: torch.nn.parameter.Buffer
alias_of: torch.nn.Buffer
