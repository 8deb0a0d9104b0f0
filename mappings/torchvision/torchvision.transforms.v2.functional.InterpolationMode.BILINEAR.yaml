api: torchvision.transforms.v2.functional.InterpolationMode.BILINEAR
alias_of: torchvision.transforms.InterpolationMode.BILINEAR
