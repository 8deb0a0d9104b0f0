api: torch.conv_tbc
alias_of: torch.nn.functional.conv_tbc
