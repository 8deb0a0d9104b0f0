api: torchvision.transforms.v2.functional.posterize
description:
  zh: 只保留每个像素最高的几位。
  en: Keeps only the highest bits of each pixel.
signature: (inpt, bits)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.posterize(image, 3)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.posterize(image, 3)
    note:
      zh: Paddle 写法借助 PIL，所以这一步要放在把图像转成张量之前。
      en: The Paddle code uses PIL, so this step comes before the image is made a tensor.
