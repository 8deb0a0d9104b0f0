api: torchvision.transforms.v2.functional.adjust_sharpness
description:
  zh: 锐化或柔化图像。
  en: Sharpens or softens an image.
signature: (inpt, sharpness_factor)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.adjust_sharpness(image, 2.0)
    paddle: |-
      from PIL import ImageEnhance

      result = ImageEnhance.Sharpness(image).enhance(2.0)
    note:
      zh: 用 PIL 完成，所以要放在转成张量之前。
      en: PIL does this, so it comes before the image is made a tensor.
