api: torch.relu_
alias_of: torch.nn.functional.relu_
