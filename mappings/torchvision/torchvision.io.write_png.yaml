api: torchvision.io.write_png
description:
  zh: 把 `uint8` 图像存成 PNG 文件。
  en: Saves a `uint8` image as a PNG file.
signature: (input, filename, compression_level=6)
examples:
  - note:
      zh: 示例的输入是彩色图像；单通道的图像不做转置，而是去掉通道维。
      en: The example is for a colour image. For one channel, drop that dimension in place of transposing.
    setup: |-
      from PIL import Image

      image = torch.tensor([[[0, 64]], [[128, 255]], [[32, 96]]], dtype=torch.uint8)
    torch: |-
      import torchvision

      torchvision.io.write_png(image, 'out.png')
      result = Image.open('out.png')
    paddle: |-
      Image.fromarray(image.transpose([1, 2, 0]).numpy()).save('out.png')
      result = Image.open('out.png')
