api: torchvision.ops.boxes.box_iou
alias_of: torchvision.ops.box_iou
