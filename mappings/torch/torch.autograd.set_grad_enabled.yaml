api: torch.autograd.set_grad_enabled
alias_of: torch.set_grad_enabled
