api: torchvision.transforms.functional.to_pil_image
description:
  zh: 把通道在前的张量变成 PIL 图像。
  en: Turns a tensor with its channels first into a PIL image.
signature: (pic, mode=None)
examples:
  - note:
      zh: 示例的输入是取值在 0 至 1 之间的彩色图像。`uint8` 张量不要乘以 255；单通道的图像不做转置，而是去掉通道维。
      en: The example is for a colour image with values from 0 to 1. Do not multiply a `uint8` tensor by 255. For one channel, drop that dimension in place of transposing.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.to_pil_image(image)
    paddle: |-
      from PIL import Image

      result = Image.fromarray((image * 255).astype('uint8').transpose([1, 2, 0]).numpy())
  - setup: image = torch.rand(1, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.to_pil_image(image)
    paddle: |-
      from PIL import Image

      result = Image.fromarray((image[0] * 255).astype('uint8').numpy())
    note:
      zh: 单通道的图像要去掉通道维。
      en: An image of one channel loses that dimension.
