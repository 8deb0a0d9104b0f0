api: torchvision.ops.boxes.masks_to_boxes
alias_of: torchvision.ops.masks_to_boxes
