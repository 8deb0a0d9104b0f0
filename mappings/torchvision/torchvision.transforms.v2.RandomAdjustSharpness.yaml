api: torchvision.transforms.v2.RandomAdjustSharpness
description:
  zh: 以概率 `p` 锐化或柔化图像。
  en: Sharpens or softens an image, with chance `p`.
signature: (sharpness_factor, p=0.5)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.RandomAdjustSharpness(2.0, p=1.0)(image)
    paddle: |-
      from PIL import ImageEnhance

      result = ImageEnhance.Sharpness(image).enhance(2.0)
    note:
      zh: 用 PIL 完成，所以要放在转成张量之前；只在 `np.random.rand() < p` 时执行。
      en: PIL does this, so it comes before the image is made a tensor. Apply it only where `np.random.rand() < p`.
