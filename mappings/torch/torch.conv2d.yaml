api: torch.conv2d
alias_of: torch.nn.functional.conv2d
