api: torch.autograd.function.Function
alias_of: torch.autograd.Function
