api: torchvision.transforms.functional.autocontrast
description:
  zh: 把每个通道拉伸到整个取值范围。
  en: Stretches each channel over the whole range.
signature: (img)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.autocontrast(image)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.autocontrast(image)
    note:
      zh: 用 PIL 完成，所以要放在转成张量之前。
      en: PIL does this, so it comes before the image is made a tensor.
