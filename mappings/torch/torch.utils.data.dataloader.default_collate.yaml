api: torch.utils.data.dataloader.default_collate
alias_of: torch.utils.data.default_collate
