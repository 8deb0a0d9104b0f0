api: torchvision.transforms.v2.functional.InterpolationMode.LANCZOS
alias_of: torchvision.transforms.InterpolationMode.LANCZOS
