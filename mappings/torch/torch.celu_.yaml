api: torch.celu_
alias_of: torch.nn.functional.celu_
