api: torchvision.transforms.v2.InterpolationMode.BOX
alias_of: torchvision.transforms.InterpolationMode.BOX
