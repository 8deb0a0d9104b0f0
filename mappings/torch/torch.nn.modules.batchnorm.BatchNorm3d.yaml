api: torch.nn.modules.batchnorm.BatchNorm3d
alias_of: torch.nn.BatchNorm3d
