api: torchvision.ops.boxes.batched_nms
alias_of: torchvision.ops.batched_nms
