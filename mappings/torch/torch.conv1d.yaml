api: torch.conv1d
alias_of: torch.nn.functional.conv1d
