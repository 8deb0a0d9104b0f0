api: torchvision.transforms.functional.InterpolationMode.BOX
alias_of: torchvision.transforms.InterpolationMode.BOX
