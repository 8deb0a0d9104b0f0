api: torch.conv_transpose3d
alias_of: torch.nn.functional.conv_transpose3d
