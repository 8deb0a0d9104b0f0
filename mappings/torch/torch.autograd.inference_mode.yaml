api: torch.autograd.inference_mode
alias_of: torch.inference_mode
