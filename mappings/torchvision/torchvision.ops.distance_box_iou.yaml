api: torchvision.ops.distance_box_iou
description:
  zh: 两组框两两之间的 DIoU：交并比减去对中心距离的惩罚项。
  en: 'The DIoU of each pair from two sets of boxes: the intersection over union, less a term for the distance between centres.'
signature: (boxes1, boxes2, eps=1e-07)
recipe: box_iou_matrix(boxes1, boxes2, 'distance', eps)
examples:
  - setup: |-
      boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
      others = torch.tensor([[1.0, 1.0, 3.0, 5.0], [2.0, 0.0, 6.0, 3.0], [8.5, 8.0, 9.0, 9.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.distance_box_iou(boxes, others)
    paddle: |-
      a, b = boxes[:, None], others[None]
      sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
      inter = sides[..., 0] * sides[..., 1]
      union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
      iou = inter / union
      hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
      gap = ((a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2).square().sum(-1) / (hull.square().sum(-1) + 1e-7)
      result = iou - gap
caveats:
  - shared: image_complex_boxes
    example:
      setup: |-
        import torchvision

        boxes = torch.tensor([[1, 0.5, 4.5, 3.5 + 0j]])
        others = torch.tensor([[2, 0, 6, 3 + 0j]])
      torch: result = torchvision.ops.distance_box_iou(boxes, others)
      paddle: |-
        a, b = boxes.astype('float32')[:, None], others.astype('float32')[None]
        sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
        inter = sides[..., 0] * sides[..., 1]
        union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
        iou = inter / union
        hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
        gap = ((a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2).square().sum(-1) / (hull.square().sum(-1) + 1e-7)
        result = iou - gap
