api: torchvision.ops.complete_box_iou_loss
description:
  zh: 框回归的 CIoU 损失：1 减去交并比，再加上对中心距离和宽高比差异的惩罚项。
  en: 'The CIoU loss for boxes: 1 minus the intersection over union, plus a term for the distance between centres and the difference in aspect ratio.'
signature: (boxes1, boxes2, reduction='none', eps=1e-07)
recipe: box_iou_loss(boxes1, boxes2, 'complete', reduction, eps)
examples:
  - setup: |-
      boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
      others = torch.tensor([[1.0, 1.0, 3.0, 5.0], [2.0, 0.0, 6.0, 3.0], [8.5, 8.0, 9.0, 9.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.complete_box_iou_loss(boxes, others, reduction='mean')
    paddle: |-
      import math

      a, b = boxes, others
      sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
      inter = sides[..., 0] * sides[..., 1]
      union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
      iou = inter / (union + 1e-7)
      hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
      gap = ((a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2).square().sum(-1) / (hull.square().sum(-1) + 1e-7)
      size_a, size_b = a[..., 2:] - a[..., :2], b[..., 2:] - b[..., :2]
      angle = paddle.atan(size_a[..., 0] / size_a[..., 1]) - paddle.atan(size_b[..., 0] / size_b[..., 1])
      v = 4 / math.pi**2 * angle**2
      alpha = (v / (1 - iou + v + 1e-7)).detach()
      result = (1 - (iou - gap - alpha * v)).mean()
  - title:
      zh: 连同梯度
      en: With its gradient
    setup: |-
      boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
      others = torch.tensor([[1.0, 1.0, 3.0, 5.0], [2.0, 0.0, 6.0, 3.0], [8.5, 8.0, 9.0, 9.0]])
    torch: |-
      import torchvision

      boxes.requires_grad_()
      loss = torchvision.ops.complete_box_iou_loss(boxes, others, reduction='mean')
      loss.backward()
      result = loss, boxes.grad
    paddle: |-
      boxes.stop_gradient = False
      a, b = boxes, others
      sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
      inter = sides[..., 0] * sides[..., 1]
      union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
      iou = inter / (union + 1e-7)
      hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
      gap = ((a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2).square().sum(-1) / (hull.square().sum(-1) + 1e-7)
      size_a, size_b = a[..., 2:] - a[..., :2], b[..., 2:] - b[..., :2]
      angle = paddle.atan(size_a[..., 0] / size_a[..., 1]) - paddle.atan(size_b[..., 0] / size_b[..., 1])
      v = 4 / math.pi**2 * angle**2
      alpha = (v / (1 - iou + v + 1e-7)).detach()
      loss = (1 - (iou - gap - alpha * v)).mean()
      loss.backward()
      result = loss, boxes.grad
