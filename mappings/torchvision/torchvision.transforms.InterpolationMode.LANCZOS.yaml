api: torchvision.transforms.InterpolationMode.LANCZOS
description:
  zh: Lanczos 滤波。
  en: The Lanczos filter.
recipe: "'lanczos'"
prose:
  zh: Paddle 写成字符串 `'lanczos'`，只支持 PIL 图像。
  en: In Paddle write the string `'lanczos'`, which serves PIL images only.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.LANCZOS)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'lanczos')(image)
