api: torchvision.ops.boxes.box_convert
alias_of: torchvision.ops.box_convert
