api: torchvision.ops.boxes.nms
alias_of: torchvision.ops.nms
