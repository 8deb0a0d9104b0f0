api: torch.autograd.no_grad
alias_of: torch.no_grad
