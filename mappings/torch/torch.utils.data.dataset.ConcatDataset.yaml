api: torch.utils.data.dataset.ConcatDataset
alias_of: torch.utils.data.ConcatDataset
