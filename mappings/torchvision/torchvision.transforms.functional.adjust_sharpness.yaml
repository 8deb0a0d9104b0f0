api: torchvision.transforms.functional.adjust_sharpness
description:
  zh: 锐化或柔化图像。
  en: Sharpens or softens an image.
signature: (img, sharpness_factor)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.adjust_sharpness(image, 2.0)
    paddle: |-
      from PIL import ImageEnhance

      result = ImageEnhance.Sharpness(image).enhance(2.0)
    note:
      zh: Paddle 写法借助 PIL，所以这一步要放在把图像转成张量之前。
      en: The Paddle code uses PIL, so this step comes before the image is made a tensor.
