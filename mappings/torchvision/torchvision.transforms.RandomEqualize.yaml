api: torchvision.transforms.RandomEqualize
description:
  zh: 以概率 `p` 把每个通道的直方图拉平。
  en: Flattens the histogram of each channel, with chance `p`.
signature: (p=0.5)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.RandomEqualize(p=1.0)(image)
    paddle: |-
      from PIL import ImageOps

      def random_equalize(image, p=0.5):
          return ImageOps.equalize(image) if np.random.rand() < p else image

      result = random_equalize(image, p=1.0)
    note:
      zh: Paddle 写法借助 PIL，所以这一步要放在把图像转成张量之前。
      en: The Paddle code uses PIL, so this step comes before the image is made a tensor.
