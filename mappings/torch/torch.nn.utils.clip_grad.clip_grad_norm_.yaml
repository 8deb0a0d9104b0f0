api: torch.nn.utils.clip_grad.clip_grad_norm_
alias_of: torch.nn.utils.clip_grad_norm_
