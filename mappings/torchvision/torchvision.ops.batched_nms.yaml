api: torchvision.ops.batched_nms
description:
  zh: 对每个类别分别做非极大值抑制。
  en: Non-maximum suppression within each class.
signature: (boxes, scores, idxs, iou_threshold)
paddle:
  api: paddle.vision.ops.nms
  signature: (boxes, iou_threshold=0.3, scores=None, category_idxs=None, categories=None, top_k=None)
by_keyword: true
params:
  - torch: boxes
    paddle: boxes
    note:
      zh: 形状为 `(N, 4)` 的框，每行是 `x1, y1, x2, y2`。
      en: The boxes, of shape `(N, 4)`, each `x1, y1, x2, y2`.
  - torch: scores
    paddle: scores
    note:
      zh: 每个框的得分。
      en: Each box's score.
  - torch: idxs
    paddle: category_idxs
    note:
      zh: 每个框的类别；只在同类的框之间比较。
      en: Each box's class; only boxes of one class are compared.
  - torch: iou_threshold
    paddle: iou_threshold
    note:
      zh: 与得分更高的框的交并比超过它，就丢弃。
      en: A box goes if its overlap with a better one is above this.
  - paddle: categories
    note:
      zh: 出现的所有类别。
      en: All the classes that occur.
    set: idxs.unique().tolist()
  - paddle: top_k
    note:
      zh: 最多保留几个框。
      en: The most boxes to keep.
examples:
  - setup: |-
      boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
      scores = torch.tensor([0.5, 0.9, 0.7])
      labels = torch.tensor([0, 1, 0])
    torch: |-
      import torchvision

      result = torchvision.ops.batched_nms(boxes, scores, labels, 0.5)
    paddle: result = paddle.vision.ops.nms(boxes, scores=scores, category_idxs=labels, iou_threshold=0.5, categories=labels.unique().tolist())
caveats:
  - if: iou_threshold < 0
    inputs: [boundary, numpy-scalar]
    note:
      zh: '`iou_threshold` 为负时，torchvision 连其他类别的框也丢弃，Paddle 每类保留一个。'
      en: With a negative `iou_threshold`, torchvision drops the boxes of other classes too, and Paddle keeps one of each.
    example:
      setup: |-
        import torchvision

        boxes = torch.tensor([[0.0, 0.0, 4.0, 3.0], [5.0, 2.0, 8.0, 6.0]])
        scores, labels = torch.tensor([0.3, 0.8]), torch.tensor([1, 0])
      torch: result = torchvision.ops.batched_nms(boxes, scores, labels, -0.1)
      paddle: result = paddle.vision.ops.nms(boxes, -0.1, scores, labels, [0, 1])
