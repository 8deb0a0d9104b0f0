api: torchvision.transforms.v2.InterpolationMode
alias_of: torchvision.transforms.InterpolationMode
