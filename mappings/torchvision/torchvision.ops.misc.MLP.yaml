api: torchvision.ops.misc.MLP
alias_of: torchvision.ops.MLP
