api: torchvision.transforms.functional.InterpolationMode
alias_of: torchvision.transforms.InterpolationMode
