api: torch.nn.modules.conv.Conv1d
alias_of: torch.nn.Conv1d
