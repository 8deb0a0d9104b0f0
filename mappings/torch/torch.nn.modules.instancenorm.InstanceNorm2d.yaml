api: torch.nn.modules.instancenorm.InstanceNorm2d
alias_of: torch.nn.InstanceNorm2d
