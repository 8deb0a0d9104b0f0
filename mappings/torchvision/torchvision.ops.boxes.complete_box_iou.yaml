api: torchvision.ops.boxes.complete_box_iou
alias_of: torchvision.ops.complete_box_iou
