api: torch.from_dlpack
alias_of: torch.utils.dlpack.from_dlpack
