api: torchvision.transforms.InterpolationMode.HAMMING
description:
  zh: Hamming 窗滤波。
  en: The Hamming filter.
recipe: "'hamming'"
prose:
  zh: Paddle 写成字符串 `'hamming'`，只支持 PIL 图像。
  en: In Paddle write the string `'hamming'`, which serves PIL images only.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.HAMMING)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'hamming')(image)
