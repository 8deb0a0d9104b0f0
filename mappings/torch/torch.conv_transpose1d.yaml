api: torch.conv_transpose1d
alias_of: torch.nn.functional.conv_transpose1d
