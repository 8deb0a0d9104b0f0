api: torchvision.ops.box_iou
description:
  zh: 两组框两两之间的交并比。
  en: The intersection over union of each box of one set with each of another.
signature: (boxes1, boxes2, fmt='xyxy')
examples:
  - note:
      zh: 示例适用于默认的 `fmt='xyxy'`，即每个框是 `x1, y1, x2, y2`。
      en: The example is for the default `fmt='xyxy'`, where a box is `x1, y1, x2, y2`.
    setup: |-
      boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
      others = torch.tensor([[1.0, 1.0, 3.0, 5.0], [2.0, 0.0, 6.0, 3.0], [8.5, 8.0, 9.0, 9.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.box_iou(boxes, others)
    paddle: |-
      a, b = boxes[:, None], others[None]
      sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
      inter = sides[..., 0] * sides[..., 1]
      union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
      result = inter / union
