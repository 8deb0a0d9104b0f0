api: torchvision.ops.masks_to_boxes
description:
  zh: 每个掩码的外接框。
  en: The box around each mask.
signature: (masks)
examples:
  - setup: masks = torch.tensor([[[0, 1, 1], [0, 1, 0]], [[0, 0, 0], [1, 0, 0]]])
    torch: |-
      import torchvision

      result = torchvision.ops.masks_to_boxes(masks)
    paddle: |-
      points = [mask.nonzero().flip(1) for mask in masks]
      result = paddle.stack([paddle.concat([xy.min(0), xy.max(0)]) for xy in points]).astype('float32')
