api: torch.native_channel_shuffle
alias_of: torch.nn.functional.native_channel_shuffle
