api: torchvision.transforms.v2.functional.equalize
description:
  zh: 把每个通道的直方图拉平。
  en: Flattens the histogram of each channel.
signature: (inpt)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.equalize(image)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.equalize(image)
    note:
      zh: 用 PIL 完成，所以要放在转成张量之前。
      en: PIL does this, so it comes before the image is made a tensor.
