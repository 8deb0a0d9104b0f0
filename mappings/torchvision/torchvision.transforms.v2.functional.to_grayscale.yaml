api: torchvision.transforms.v2.functional.to_grayscale
alias_of: torchvision.transforms.v2.functional.rgb_to_grayscale
