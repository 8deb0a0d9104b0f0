api: torch.utils.data.dataset.Subset
alias_of: torch.utils.data.Subset
