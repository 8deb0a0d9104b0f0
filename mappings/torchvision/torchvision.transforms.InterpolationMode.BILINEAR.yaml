api: torchvision.transforms.InterpolationMode.BILINEAR
description:
  zh: 双线性插值。
  en: Bilinear interpolation.
recipe: "'bilinear'"
prose:
  zh: Paddle 写成字符串 `'bilinear'`。
  en: In Paddle write the string `'bilinear'`.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.BILINEAR)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'bilinear')(image)
