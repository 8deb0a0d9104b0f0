api: torchvision.transforms.v2.InterpolationMode.BICUBIC
alias_of: torchvision.transforms.InterpolationMode.BICUBIC
