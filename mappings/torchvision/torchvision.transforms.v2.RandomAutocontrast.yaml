api: torchvision.transforms.v2.RandomAutocontrast
description:
  zh: 以概率 `p` 把每个通道拉伸到整个取值范围。
  en: Stretches each channel over the whole range, with chance `p`.
signature: (p=0.5)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.RandomAutocontrast(p=1.0)(image)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.autocontrast(image)
    note:
      zh: 用 PIL 完成，所以要放在转成张量之前；只在 `np.random.rand() < p` 时执行。
      en: PIL does this, so it comes before the image is made a tensor. Apply it only where `np.random.rand() < p`.
