api: torch.utils.data.dataset.IterableDataset
alias_of: torch.utils.data.IterableDataset
