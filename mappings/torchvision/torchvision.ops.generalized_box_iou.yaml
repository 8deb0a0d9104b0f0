api: torchvision.ops.generalized_box_iou
description:
  zh: 两组框两两之间的 GIoU：交并比减去对最小外接框中的空白部分的惩罚项。
  en: 'The GIoU of each pair from two sets of boxes: the intersection over union, less a term for the empty part of the smallest enclosing box.'
signature: (boxes1, boxes2)
recipe: box_iou_matrix(boxes1, boxes2, 'generalized')
examples:
  - setup: |-
      boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
      others = torch.tensor([[1.0, 1.0, 3.0, 5.0], [2.0, 0.0, 6.0, 3.0], [8.5, 8.0, 9.0, 9.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.generalized_box_iou(boxes, others)
    paddle: |-
      a, b = boxes[:, None], others[None]
      sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
      inter = sides[..., 0] * sides[..., 1]
      union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
      iou = inter / union
      hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
      result = iou - (hull.prod(-1) - union) / (hull.prod(-1) + 1e-7)
caveats:
  - shared: image_uint8_boxes
    example:
      setup: |-
        import torchvision

        boxes = torch.tensor([[3, 2, 7, 5]], dtype=torch.uint8)
        others = torch.tensor([[8, 8, 9, 9]], dtype=torch.uint8)
      torch: result = torchvision.ops.generalized_box_iou(boxes, others)
      paddle: |-
        a, b = boxes.astype('float32')[:, None], others.astype('float32')[None]
        sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
        inter = sides[..., 0] * sides[..., 1]
        union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
        iou = inter / union
        hull = paddle.maximum(a[..., 2:], b[..., 2:]) - paddle.minimum(a[..., :2], b[..., :2])
        result = iou - (hull.prod(-1) - union) / (hull.prod(-1) + 1e-7)
