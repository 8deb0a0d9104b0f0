api: torchvision.transforms.v2.functional.InterpolationMode.HAMMING
alias_of: torchvision.transforms.InterpolationMode.HAMMING
