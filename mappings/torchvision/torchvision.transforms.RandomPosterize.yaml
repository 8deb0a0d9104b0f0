api: torchvision.transforms.RandomPosterize
description:
  zh: 以概率 `p` 只保留每个像素最高的几位。
  en: Keeps only the highest bits of each pixel, with chance `p`.
signature: (bits, p=0.5)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomPosterize(3, p=1.0)(image)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.posterize(image, 3)
    note:
      zh: 用 PIL 完成，所以要放在转成张量之前；只在 `np.random.rand() < p` 时执行。
      en: PIL does this, so it comes before the image is made a tensor. Apply it only where `np.random.rand() < p`.
