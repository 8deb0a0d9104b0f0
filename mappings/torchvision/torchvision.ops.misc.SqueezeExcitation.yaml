api: torchvision.ops.misc.SqueezeExcitation
alias_of: torchvision.ops.SqueezeExcitation
