api: torch.nn.init.sparse
alias_of: torch.nn.init.sparse_
