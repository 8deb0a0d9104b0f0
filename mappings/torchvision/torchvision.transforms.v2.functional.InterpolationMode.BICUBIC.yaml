api: torchvision.transforms.v2.functional.InterpolationMode.BICUBIC
alias_of: torchvision.transforms.InterpolationMode.BICUBIC
