api: torchvision.transforms.v2.functional.InterpolationMode.BOX
alias_of: torchvision.transforms.InterpolationMode.BOX
