api: torchvision.transforms.v2.InterpolationMode.HAMMING
alias_of: torchvision.transforms.InterpolationMode.HAMMING
