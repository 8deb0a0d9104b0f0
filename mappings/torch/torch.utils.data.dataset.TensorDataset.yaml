api: torch.utils.data.dataset.TensorDataset
alias_of: torch.utils.data.TensorDataset
