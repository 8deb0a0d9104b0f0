api: torch.autograd.enable_grad
alias_of: torch.enable_grad
