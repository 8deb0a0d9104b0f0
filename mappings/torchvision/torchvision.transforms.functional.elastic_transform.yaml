api: torchvision.transforms.functional.elastic_transform
description:
  zh: 按位移场扭曲图像。
  en: Distorts an image by a field of displacements.
state: missing
reason:
  zh: Paddle 没有弹性变换。把位移加到恒等网格上，再调用 `paddle.nn.functional.grid_sample`，并传入 `align_corners=False`。
  en: Paddle has no elastic transform. Add the displacements to an identity grid, and call `paddle.nn.functional.grid_sample` with `align_corners=False`.
