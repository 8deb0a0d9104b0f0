api: torchvision.transforms.InterpolationMode.BICUBIC
description:
  zh: 双三次插值。
  en: Bicubic interpolation.
recipe: "'bicubic'"
prose:
  zh: Paddle 写成字符串 `'bicubic'`。
  en: In Paddle write the string `'bicubic'`.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'bicubic')(image)
