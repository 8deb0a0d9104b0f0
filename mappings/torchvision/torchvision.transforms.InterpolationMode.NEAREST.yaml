api: torchvision.transforms.InterpolationMode.NEAREST
description:
  zh: 取最近的像素。
  en: Takes the nearest pixel.
recipe: "'nearest'"
prose:
  zh: Paddle 写成字符串 `'nearest'`。
  en: In Paddle write the string `'nearest'`.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.NEAREST)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'nearest')(image)
