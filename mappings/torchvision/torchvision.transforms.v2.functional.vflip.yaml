api: torchvision.transforms.v2.functional.vflip
alias_of: torchvision.transforms.v2.functional.vertical_flip
