api: torchvision.transforms.InterpolationMode.NEAREST
description:
  zh: 取最近的像素。
  en: Takes the nearest pixel.
recipe: "'nearest'"
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.NEAREST)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'nearest')(image)
