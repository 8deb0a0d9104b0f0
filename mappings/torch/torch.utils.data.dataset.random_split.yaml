api: torch.utils.data.dataset.random_split
alias_of: torch.utils.data.random_split
