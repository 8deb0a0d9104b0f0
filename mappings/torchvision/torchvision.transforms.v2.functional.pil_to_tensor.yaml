api: torchvision.transforms.v2.functional.pil_to_tensor
alias_of: torchvision.transforms.functional.pil_to_tensor
