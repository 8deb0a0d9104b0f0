api: torchvision.transforms.v2.InterpolationMode.NEAREST_EXACT
alias_of: torchvision.transforms.InterpolationMode.NEAREST_EXACT
