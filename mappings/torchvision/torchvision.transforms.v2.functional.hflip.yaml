api: torchvision.transforms.v2.functional.hflip
alias_of: torchvision.transforms.v2.functional.horizontal_flip
