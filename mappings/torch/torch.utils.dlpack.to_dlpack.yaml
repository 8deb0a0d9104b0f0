api: torch.utils.dlpack.to_dlpack
alias_of: torch.to_dlpack
