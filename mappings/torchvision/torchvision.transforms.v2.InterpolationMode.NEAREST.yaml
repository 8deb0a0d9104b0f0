api: torchvision.transforms.v2.InterpolationMode.NEAREST
alias_of: torchvision.transforms.InterpolationMode.NEAREST
