api: torchvision.transforms.functional.InterpolationMode.BICUBIC
alias_of: torchvision.transforms.InterpolationMode.BICUBIC
