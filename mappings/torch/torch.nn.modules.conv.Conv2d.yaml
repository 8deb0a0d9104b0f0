api: torch.nn.modules.conv.Conv2d
alias_of: torch.nn.Conv2d
