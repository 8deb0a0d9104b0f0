api: torch.rrelu_
alias_of: torch.nn.functional.rrelu_
