api: torchvision.transforms.v2.functional.posterize
description:
  zh: 只保留每个像素最高的几位。
  en: Keeps only the highest bits of each pixel.
signature: (inpt, bits)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.posterize(image, 3)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.posterize(image, 3)
    note:
      zh: 用 PIL 完成，所以要放在转成张量之前。
      en: PIL does this, so it comes before the image is made a tensor.
