api: torch.nn.parameter.UninitializedParameter
alias_of: torch.nn.UninitializedParameter
