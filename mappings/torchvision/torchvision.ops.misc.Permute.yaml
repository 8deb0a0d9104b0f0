api: torchvision.ops.misc.Permute
alias_of: torchvision.ops.Permute
