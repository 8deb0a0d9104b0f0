api: torch.channel_shuffle
alias_of: torch.nn.functional.channel_shuffle
