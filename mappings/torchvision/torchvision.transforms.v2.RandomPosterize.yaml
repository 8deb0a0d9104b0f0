api: torchvision.transforms.v2.RandomPosterize
description:
  zh: 以概率 `p` 只保留每个像素最高的几位。
  en: Keeps only the highest bits of each pixel, with chance `p`.
signature: (bits, p=0.5)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.RandomPosterize(3, p=1.0)(image)
    paddle: |-
      from PIL import ImageOps

      def random_posterize(image, bits, p=0.5):
          return ImageOps.posterize(image, bits) if np.random.rand() < p else image

      result = random_posterize(image, 3, p=1.0)
    note:
      zh: Paddle 写法借助 PIL，所以这一步要放在把图像转成张量之前。
      en: The Paddle code uses PIL, so this step comes before the image is made a tensor.
