api: torchvision.ops.box_iou
description:
  zh: 两组框两两之间的交并比。
  en: The intersection over union of each box of one set with each of another.
signature: (boxes1, boxes2, fmt='xyxy')
recipe: box_iou_matrix(boxes1, boxes2) if fmt == 'xyxy' else box_iou_matrix(box_corners(boxes1, fmt), box_corners(boxes2, fmt)) if fmt in ('xywh', 'cxcywh') else ...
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
caveats:
  - shared: image_uint8_boxes
    example:
      setup: |-
        import torchvision

        boxes = torch.tensor([[3, 2, 7, 5]], dtype=torch.uint8)
        others = torch.tensor([[8, 8, 9, 9]], dtype=torch.uint8)
      torch: result = torchvision.ops.box_iou(boxes, others)
      paddle: |-
        a, b = boxes.astype('float32')[:, None], others.astype('float32')[None]
        sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
        inter = sides[..., 0] * sides[..., 1]
        union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
        result = inter / union
  - if: fmt != 'xyxy'
    inputs: [infinite]
    note:
      zh: 使用角点以外的 `fmt` 而框的位置是无穷大时，先换算成角点会得到 NaN，torchvision 给出 0。
      en: For a box at infinity in another `fmt` than `'xyxy'`, going through its corners gives NaN, where torchvision gives 0.
    example:
      setup: |-
        import torchvision

        centred = torch.tensor([[1.0, float('inf'), 3.0, 4.0]])
      torch: result = torchvision.ops.box_iou(centred, centred.clamp(max=1), fmt='cxcywh')
      paddle: |-
        def corners(box):
            return paddle.concat([box[:, :2] - box[:, 2:] / 2, box[:, :2] + box[:, 2:] / 2], 1)

        boxes, others = corners(centred), corners(centred.clip(max=1))
        a, b = boxes[:, None], others[None]
        sides = (paddle.minimum(a[..., 2:], b[..., 2:]) - paddle.maximum(a[..., :2], b[..., :2])).clip(min=0)
        inter = sides[..., 0] * sides[..., 1]
        union = (a[..., 2:] - a[..., :2]).prod(-1) + (b[..., 2:] - b[..., :2]).prod(-1) - inter
        result = inter / union
