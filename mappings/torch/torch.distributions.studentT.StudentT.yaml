api: torch.distributions.studentT.StudentT
alias_of: torch.distributions.StudentT
