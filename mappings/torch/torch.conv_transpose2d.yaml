api: torch.conv_transpose2d
alias_of: torch.nn.functional.conv_transpose2d
