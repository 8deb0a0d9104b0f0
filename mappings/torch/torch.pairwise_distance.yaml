api: torch.pairwise_distance
alias_of: torch.nn.functional.pairwise_distance
