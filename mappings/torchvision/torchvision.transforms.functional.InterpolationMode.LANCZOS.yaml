api: torchvision.transforms.functional.InterpolationMode.LANCZOS
alias_of: torchvision.transforms.InterpolationMode.LANCZOS
