api: torch.special.sinc
alias_of: torch.sinc
