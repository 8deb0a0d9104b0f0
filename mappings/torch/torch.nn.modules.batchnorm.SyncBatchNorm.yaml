api: torch.nn.modules.batchnorm.SyncBatchNorm
alias_of: torch.nn.SyncBatchNorm
