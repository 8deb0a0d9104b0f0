api: torchvision.io.write_png
description:
  zh: 把 `uint8` 图像存成 PNG 文件。
  en: Saves a `uint8` image as a PNG file.
signature: (input, filename, compression_level=6)
examples:
  - setup: |-
      from PIL import Image

      image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
    torch: |-
      import torchvision

      torchvision.io.write_png(image, 'out.png')
      result = Image.open('out.png')
    paddle: |-
      Image.fromarray(image.transpose([1, 2, 0]).numpy()).save('out.png')
      result = Image.open('out.png')
