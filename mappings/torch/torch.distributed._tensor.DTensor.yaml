api: torch.distributed._tensor.DTensor
alias_of: torch.distributed.tensor.DTensor
