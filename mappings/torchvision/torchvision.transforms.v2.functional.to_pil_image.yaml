api: torchvision.transforms.v2.functional.to_pil_image
alias_of: torchvision.transforms.functional.to_pil_image
