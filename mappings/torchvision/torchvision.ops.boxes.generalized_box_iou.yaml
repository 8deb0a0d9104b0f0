api: torchvision.ops.boxes.generalized_box_iou
alias_of: torchvision.ops.generalized_box_iou
