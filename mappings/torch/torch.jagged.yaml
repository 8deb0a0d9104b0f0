api: torch.jagged
description:
  zh: 各行长度不同的嵌套 Tensor 的布局。
  en: The layout of nested tensors whose rows differ in length.
state: missing
reason:
  zh: Paddle 没有嵌套 Tensor；填充到相同长度，并配合掩码使用。
  en: Paddle has no nested tensors; pad to one length, and keep a mask.
