api: torchvision.transforms.functional.InterpolationMode.NEAREST
alias_of: torchvision.transforms.InterpolationMode.NEAREST
