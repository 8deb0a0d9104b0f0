api: torch.nn.modules.batchnorm.BatchNorm2d
alias_of: torch.nn.BatchNorm2d
