api: torchvision.transforms.RandAugment
description:
  zh: 随机挑几种增强，以同一强度执行。
  en: Applies a few randomly picked augmentations at one strength.
state: missing
reason:
  zh: Paddle 没有自动增强。它对 PIL 图像的输入和输出都是 PIL 图像，所以可以原样留在 `Compose` 里、`ToTensor` 之前，代价是仍要安装 torchvision；否则用 `PIL.ImageOps`、`PIL.ImageEnhance` 和 `affine` 自己实现。
  en: Paddle has no automatic augmentation. This one takes and gives PIL images, so it can stay in the `Compose`, before `ToTensor`, at the price of keeping torchvision installed. Otherwise build it from `PIL.ImageOps`, `PIL.ImageEnhance` and `affine`.
