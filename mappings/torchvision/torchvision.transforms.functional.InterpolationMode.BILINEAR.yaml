api: torchvision.transforms.functional.InterpolationMode.BILINEAR
alias_of: torchvision.transforms.InterpolationMode.BILINEAR
