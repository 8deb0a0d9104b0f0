api: torchvision.ops.boxes.distance_box_iou
alias_of: torchvision.ops.distance_box_iou
