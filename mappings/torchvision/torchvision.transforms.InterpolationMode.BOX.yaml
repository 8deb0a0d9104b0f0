api: torchvision.transforms.InterpolationMode.BOX
description:
  zh: 方框滤波。
  en: The box filter.
recipe: "'box'"
prose:
  zh: Paddle 写成字符串 `'box'`，只支持 PIL 图像。
  en: In Paddle write the string `'box'`, which serves PIL images only.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.BOX)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'box')(image)
