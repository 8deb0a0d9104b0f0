api: torch.utils.data.dataloader.DataLoader
alias_of: torch.utils.data.DataLoader
