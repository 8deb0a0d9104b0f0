api: torchvision.transforms.v2.RandomAdjustSharpness
description:
  zh: 以概率 `p` 锐化或柔化图像。
  en: Sharpens or softens an image, with chance `p`.
signature: (sharpness_factor, p=0.5)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.RandomAdjustSharpness(2.0, p=1.0)(image)
    paddle: |-
      from PIL import ImageEnhance

      def random_adjust_sharpness(image, factor, p=0.5):
          return ImageEnhance.Sharpness(image).enhance(factor) if np.random.rand() < p else image

      result = random_adjust_sharpness(image, 2.0, p=1.0)
    note:
      zh: Paddle 写法借助 PIL，所以这一步要放在把图像转成张量之前。
      en: The Paddle code uses PIL, so this step comes before the image is made a tensor.
