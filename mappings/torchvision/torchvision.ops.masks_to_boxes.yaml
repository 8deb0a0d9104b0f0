api: torchvision.ops.masks_to_boxes
description:
  zh: 每个掩码的外接框。
  en: The box around each mask.
signature: (masks)
prose:
  zh: 示例要求每个掩码都有非零像素。torchvision 对全零的掩码给出全零的框，这种掩码要单独处理。
  en: The example needs a pixel that is set in every mask. torchvision gives a box of zeros for an empty mask, so treat those separately.
examples:
  - setup: masks = torch.tensor([[[0, 1, 1], [0, 1, 0]], [[0, 0, 0], [1, 0, 0]]])
    torch: |-
      import torchvision

      result = torchvision.ops.masks_to_boxes(masks)
    paddle: |-
      points = [mask.nonzero().flip(1) for mask in masks]
      result = paddle.stack([paddle.concat([xy.min(0), xy.max(0)]) for xy in points]).astype('float32')
