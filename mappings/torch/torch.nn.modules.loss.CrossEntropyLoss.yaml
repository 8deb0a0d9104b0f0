api: torch.nn.modules.loss.CrossEntropyLoss
alias_of: torch.nn.CrossEntropyLoss
