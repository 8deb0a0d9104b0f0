api: torchvision.transforms.functional.autocontrast
description:
  zh: 把每个通道拉伸到整个取值范围。
  en: Stretches each channel over the whole range.
signature: (img)
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.autocontrast(image)
    paddle: |-
      from PIL import ImageOps

      result = ImageOps.autocontrast(image)
    note:
      zh: Paddle 写法借助 PIL，所以这一步要放在把图像转成张量之前。
      en: The Paddle code uses PIL, so this step comes before the image is made a tensor.
