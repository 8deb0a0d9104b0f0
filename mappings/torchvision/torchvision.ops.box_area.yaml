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
      zh: 框是半精度时，这个写法仍用半精度计算，大框的面积会溢出。先转成 `float32`。
      en: On half-precision boxes this recipe stays in half precision, where a large area overflows. Cast to `float32` first.
    example:
      setup: boxes = torch.tensor([[0.0, 0.0, 400.0, 300.0]], dtype=torch.bfloat16)
      torch: |-
        import torchvision

        result = torchvision.ops.box_area(boxes)
      paddle: result = (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])
    remedy: |-
      boxes = boxes.astype('float32')
      result = (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])
