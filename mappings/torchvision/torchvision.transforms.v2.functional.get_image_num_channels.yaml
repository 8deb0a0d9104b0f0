api: torchvision.transforms.v2.functional.get_image_num_channels
alias_of: torchvision.transforms.v2.functional.get_num_channels
