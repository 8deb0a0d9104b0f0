api: torchvision.transforms.v2.functional.InterpolationMode.NEAREST
alias_of: torchvision.transforms.InterpolationMode.NEAREST
