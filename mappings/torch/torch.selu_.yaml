api: torch.selu_
alias_of: torch.nn.functional.selu_
