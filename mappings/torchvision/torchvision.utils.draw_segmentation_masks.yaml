api: torchvision.utils.draw_segmentation_masks
description:
  zh: 在图像上叠加掩码。
  en: Lays masks over an image.
state: missing
reason:
  zh: Paddle 没有绘图函数。转成 PIL 图像，用 `PIL.ImageDraw` 和 `Image.blend` 来画。
  en: Paddle has no drawing functions. Make a PIL image, and draw with `PIL.ImageDraw` and `Image.blend`.
