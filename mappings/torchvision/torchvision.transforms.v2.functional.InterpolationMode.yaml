api: torchvision.transforms.v2.functional.InterpolationMode
alias_of: torchvision.transforms.InterpolationMode
