api: torchvision.ops.box_area
description:
  zh: 每个框的面积。
  en: The area of each box.
signature: (boxes, fmt='xyxy')
recipe: (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1]) if fmt == 'xyxy' else boxes[..., 2] * boxes[..., 3]
examples:
  - note:
      zh: 示例适用于默认的 `fmt='xyxy'`，即每个框是 `x1, y1, x2, y2`。
      en: The example is for the default `fmt='xyxy'`, where a box is `x1, y1, x2, y2`.
    setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_area(boxes)
    paddle: result = (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])
caveats:
  - inputs: [half]
    note:
      zh: torchvision 用 `float32` 计算半精度框的面积；直接相乘会损失精度，`float16` 还会溢出。
      en: torchvision computes the area of half-precision boxes in `float32`. Multiplying them as they are loses precision, and overflows in `float16`.
    fix: {arguments: {boxes: boxes.astype('float32')}}
    example:
      setup: |-
        import torchvision

        boxes = torch.tensor([[0.0, 0.0, 400.0, 300.0]], dtype=torch.bfloat16)
      torch: result = torchvision.ops.box_area(boxes)
      paddle: result = (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])
  - shared: image_complex_boxes
    example:
      setup: |-
        import torchvision

        boxes = torch.tensor([[1, 0.5, 4.5, 3.5 + 0j]])
      torch: result = torchvision.ops.box_area(boxes)
      paddle: result = (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])
