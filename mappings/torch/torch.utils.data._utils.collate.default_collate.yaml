api: torch.utils.data._utils.collate.default_collate
alias_of: torch.utils.data.default_collate
