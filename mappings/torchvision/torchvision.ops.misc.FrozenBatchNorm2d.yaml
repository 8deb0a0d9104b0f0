api: torchvision.ops.misc.FrozenBatchNorm2d
alias_of: torchvision.ops.FrozenBatchNorm2d
