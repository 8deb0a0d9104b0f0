api: torchvision.ops.box_convert
description:
  zh: 在角点、左上角加宽高、中心加宽高这几种框的格式之间转换。
  en: Converts boxes between corners, a corner with a size, and a centre with a size.
signature: (boxes, in_fmt, out_fmt)
recipe: boxes.clone() if in_fmt == out_fmt else paddle.concat([boxes[..., :2], boxes[..., 2:] - boxes[..., :2]], -1) if in_fmt == 'xyxy' and out_fmt == 'xywh' else paddle.concat([(boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]], -1) if in_fmt == 'xyxy' and out_fmt == 'cxcywh' else paddle.concat([boxes[..., :2], boxes[..., :2] + boxes[..., 2:]], -1) if in_fmt == 'xywh' and out_fmt == 'xyxy' else paddle.concat([boxes[..., :2] + boxes[..., 2:] / 2, boxes[..., 2:]], -1) if in_fmt == 'xywh' and out_fmt == 'cxcywh' else paddle.concat([boxes[..., :2] - boxes[..., 2:] / 2, boxes[..., :2] + boxes[..., 2:] / 2], -1) if in_fmt == 'cxcywh' and out_fmt == 'xyxy' else paddle.concat([boxes[..., :2] - boxes[..., 2:] / 2, boxes[..., 2:]], -1) if in_fmt == 'cxcywh' and out_fmt == 'xywh' else ...
examples:
  - note:
      zh: 示例把角点（`'xyxy'`）转成左上角加宽高（`'xywh'`）。`'cxcywh'` 的前两项是中心，即 `(boxes[..., :2] + boxes[..., 2:]) / 2`；转回角点时，用中心分别减去、加上宽高的一半。
      en: The example turns corners (`'xyxy'`) into a corner with a size (`'xywh'`). `'cxcywh'` starts with the centre, `(boxes[..., :2] + boxes[..., 2:]) / 2`; its corners are the centre minus and plus half the size.
    setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_convert(boxes, 'xyxy', 'xywh')
    paddle: result = paddle.concat([boxes[..., :2], boxes[..., 2:] - boxes[..., :2]], -1)
  - setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_convert(boxes, 'xyxy', 'cxcywh')
    paddle: result = paddle.concat([(boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]], -1)
  - setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_convert(boxes, 'xywh', 'xyxy')
    paddle: result = paddle.concat([boxes[..., :2], boxes[..., :2] + boxes[..., 2:]], -1)
  - setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_convert(boxes, 'xywh', 'cxcywh')
    paddle: result = paddle.concat([boxes[..., :2] + boxes[..., 2:] / 2, boxes[..., 2:]], -1)
  - setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_convert(boxes, 'cxcywh', 'xyxy')
    paddle: result = paddle.concat([boxes[..., :2] - boxes[..., 2:] / 2, boxes[..., :2] + boxes[..., 2:] / 2], -1)
  - setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_convert(boxes, 'cxcywh', 'xywh')
    paddle: result = paddle.concat([boxes[..., :2] - boxes[..., 2:] / 2, boxes[..., 2:]], -1)
