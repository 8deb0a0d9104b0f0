api: torch.fft.Tensor
alias_of: torch.Tensor
