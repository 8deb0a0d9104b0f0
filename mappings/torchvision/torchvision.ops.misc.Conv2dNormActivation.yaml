api: torchvision.ops.misc.Conv2dNormActivation
alias_of: torchvision.ops.Conv2dNormActivation
