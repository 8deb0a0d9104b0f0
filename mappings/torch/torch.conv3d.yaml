api: torch.conv3d
alias_of: torch.nn.functional.conv3d
