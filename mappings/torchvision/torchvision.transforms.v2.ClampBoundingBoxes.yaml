api: torchvision.transforms.v2.ClampBoundingBoxes
description:
  zh: 把框限制在图像之内。
  en: Keeps boxes inside the image.
state: missing
reason:
  zh: Paddle 的变换不处理框、掩码和关键点。用普通张量保存它们，每次改变图像的几何形状时，自己对它们做同样的改变。
  en: Paddle’s transforms do not handle boxes, masks or key points. Keep them in plain tensors, and whenever the image’s geometry changes, change theirs to match.
