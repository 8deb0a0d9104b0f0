api: torchvision.ops.PSRoIAlign
description:
  zh: 位置敏感的 `roi_align`。
  en: A position-sensitive `roi_align`.
state: missing
reason:
  zh: Paddle 没有这个算子。先调用 `roi_align`（`aligned=True`），再让每个格子只取属于它的那组通道。
  en: Paddle has no such operator. Call `roi_align` with `aligned=True`, and then keep for each cell only its own channels.
