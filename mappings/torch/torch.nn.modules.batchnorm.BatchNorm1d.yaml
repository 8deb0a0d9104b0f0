api: torch.nn.modules.batchnorm.BatchNorm1d
alias_of: torch.nn.BatchNorm1d
