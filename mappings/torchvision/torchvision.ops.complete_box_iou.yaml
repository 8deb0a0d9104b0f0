api: torchvision.ops.complete_box_iou
description:
  zh: 两组框两两之间的 CIoU：交并比减去对中心距离和宽高比差异的惩罚项。
  en: 'The CIoU of each pair from two sets of boxes: the intersection over union, less a term for the distance between centres and the difference in aspect ratio.'
signature: (boxes1, boxes2, eps=1e-07)
recipe: box_iou_matrix(boxes1, boxes2, 'complete', eps)
examples:
  - setup: |-
      boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
      others = torch.tensor([[1.0, 1.0, 3.0, 5.0], [2.0, 0.0, 6.0, 3.0], [8.5, 8.0, 9.0, 9.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.complete_box_iou(boxes, others)
    paddle: |-
      import math

      a, b = boxes[:, None], others[None]
      sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
      inter = sides[..., 0] * sides[..., 1]
      union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
      iou = inter / union
      hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
      gap = ((a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2).square().sum(-1) / (hull.square().sum(-1) + 1e-7)
      size_a, size_b = a[..., 2:] - a[..., :2], b[..., 2:] - b[..., :2]
      angle = paddle.atan(size_a[..., 0] / size_a[..., 1]) - paddle.atan(size_b[..., 0] / size_b[..., 1])
      v = 4 / math.pi**2 * angle**2
      alpha = (v / (1 - iou + v + 1e-7)).detach()
      result = iou - gap - alpha * v
caveats:
  - shared: image_complex_boxes
    example:
      setup: |-
        import torchvision

        boxes = torch.tensor([[1, 0.5, 4.5, 3.5 + 0j]])
        others = torch.tensor([[2, 0, 6, 3 + 0j]])
      torch: result = torchvision.ops.complete_box_iou(boxes, others)
      paddle: |-
        import math

        a, b = boxes.astype('float32')[:, None], others.astype('float32')[None]
        sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
        inter = sides[..., 0] * sides[..., 1]
        union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
        iou = inter / union
        hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
        gap = ((a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2).square().sum(-1) / (hull.square().sum(-1) + 1e-7)
        size_a, size_b = a[..., 2:] - a[..., :2], b[..., 2:] - b[..., :2]
        angle = paddle.atan(size_a[..., 0] / size_a[..., 1]) - paddle.atan(size_b[..., 0] / size_b[..., 1])
        v = 4 / math.pi**2 * angle**2
        alpha = (v / (1 - iou + v + 1e-7)).detach()
        result = iou - gap - alpha * v
