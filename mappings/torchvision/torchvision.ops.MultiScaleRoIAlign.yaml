api: torchvision.ops.MultiScaleRoIAlign
description:
  zh: 按框的大小选择特征层，再做 `roi_align`。
  en: Picks a level of features by each box’s size, and applies `roi_align`.
state: missing
reason:
  zh: Paddle 没有这个层。用 `paddle.vision.ops.distribute_fpn_proposals` 把框分到各层，逐层调用 `roi_align`（传入 `aligned=False`），再恢复顺序。
  en: Paddle has no such layer. Share the boxes out with `paddle.vision.ops.distribute_fpn_proposals`, call `roi_align` on each level with `aligned=False`, and restore the order.
