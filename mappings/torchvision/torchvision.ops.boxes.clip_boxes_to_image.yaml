api: torchvision.ops.boxes.clip_boxes_to_image
alias_of: torchvision.ops.clip_boxes_to_image
