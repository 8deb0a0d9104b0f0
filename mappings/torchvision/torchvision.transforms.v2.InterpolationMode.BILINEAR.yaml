api: torchvision.transforms.v2.InterpolationMode.BILINEAR
alias_of: torchvision.transforms.InterpolationMode.BILINEAR
