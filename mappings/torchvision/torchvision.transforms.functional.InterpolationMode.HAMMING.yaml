api: torchvision.transforms.functional.InterpolationMode.HAMMING
alias_of: torchvision.transforms.InterpolationMode.HAMMING
