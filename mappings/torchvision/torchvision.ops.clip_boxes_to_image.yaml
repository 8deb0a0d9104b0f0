api: torchvision.ops.clip_boxes_to_image
description:
  zh: 把框的坐标限制在图像之内。
  en: Keeps boxes’ coordinates inside an image.
signature: (boxes, size)
recipe: paddle.minimum(boxes.clip(min=0), paddle.to_tensor([size[1], size[0]] * 2, boxes.dtype))
examples:
  - note:
      zh: '`size` 是 `(高, 宽)`，而框的坐标是 `x1, y1, x2, y2`，所以上限依次是宽、高、宽、高。'
      en: '`size` is `(height, width)` and a box is `x1, y1, x2, y2`, so the limits are width, height, width, height.'
    setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.clip_boxes_to_image(boxes, (5, 6))
    paddle: result = paddle.minimum(boxes.clip(min=0), paddle.to_tensor([6, 5] * 2, boxes.dtype))
