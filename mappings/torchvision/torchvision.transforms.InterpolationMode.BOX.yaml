api: torchvision.transforms.InterpolationMode.BOX
description:
  zh: 方框滤波；Paddle 只对 PIL 图像支持。
  en: A box filter, which Paddle has for PIL images only.
recipe: "'box'"
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.BOX)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'box')(image)
