api: torchvision.transforms.v2.RandomIoUCrop
description:
  zh: 随机裁剪，并保证与框有足够的重叠。
  en: Crops at random, keeping enough overlap with the boxes.
state: missing
reason:
  zh: Paddle 的变换不处理框、掩码和关键点。用普通张量保存它们，每次改变图像的几何形状时，自己对它们做同样的改变。
  en: Paddle’s transforms do not handle boxes, masks or key points. Keep them in plain tensors, and whenever the image’s geometry changes, change theirs to match.
