api: torch.utils.data.dataset.Dataset
alias_of: torch.utils.data.Dataset
