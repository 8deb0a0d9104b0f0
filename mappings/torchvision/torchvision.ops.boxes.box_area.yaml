api: torchvision.ops.boxes.box_area
alias_of: torchvision.ops.box_area
