api: torch.pixel_unshuffle
alias_of: torch.nn.functional.pixel_unshuffle
