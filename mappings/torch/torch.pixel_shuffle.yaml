api: torch.pixel_shuffle
alias_of: torch.nn.functional.pixel_shuffle
