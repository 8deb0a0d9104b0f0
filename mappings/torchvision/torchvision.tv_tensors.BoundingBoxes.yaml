api: torchvision.tv_tensors.BoundingBoxes
description:
  zh: 标明是一组框的张量。
  en: A tensor that is tagged as boxes.
state: missing
reason:
  zh: Paddle 的变换不处理框、掩码和关键点。用普通张量保存它们，每次改变图像的几何形状时，自己对它们做同样的改变。
  en: Paddle’s transforms do not handle boxes, masks or key points. Keep them in plain tensors, and whenever the image’s geometry changes, change theirs to match.
