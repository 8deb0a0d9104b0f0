api: torchvision.utils.draw_bounding_boxes
description:
  zh: 在图像上画框。
  en: Draws boxes on an image.
state: missing
reason:
  zh: Paddle 没有绘图函数。转成 PIL 图像，用 `PIL.ImageDraw` 和 `Image.blend` 来画。
  en: Paddle has no drawing functions. Make a PIL image, and draw with `PIL.ImageDraw` and `Image.blend`.
