api: torchvision.transforms.functional.equalize
description:
  zh: 把每个通道的直方图拉平。
  en: Flattens the histogram of each channel.
signature: (img)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.equalize(image)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.equalize(image)
    note:
      zh: Paddle 写法借助 PIL，所以这一步要放在把图像转成张量之前。
      en: The Paddle code uses PIL, so this step comes before the image is made a tensor.
