api: torchvision.ops.boxes.remove_small_boxes
alias_of: torchvision.ops.remove_small_boxes
