api: torchvision.transforms.v2.InterpolationMode.LANCZOS
alias_of: torchvision.transforms.InterpolationMode.LANCZOS
