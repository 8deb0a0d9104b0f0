api: torchvision.utils.save_image
description:
  zh: 把取值在 0 至 1 之间的一张或一批图像存成文件。
  en: Saves an image, or a batch of them, with values from 0 to 1 as a file.
signature: (tensor, fp, format=None, **kwargs)
examples:
  - note:
      zh: 示例保存单张彩色图像；一批图像先按 `torchvision.utils.make_grid` 的转写拼成一张。
      en: The example saves one colour image. First lay a batch out as in the rewrite of `torchvision.utils.make_grid`.
    setup: |-
      from PIL import Image

      image = torch.rand(3, 12, 16)
    torch: |-
      import torchvision

      torchvision.utils.save_image(image, 'out.png')
      result = Image.open('out.png')
    paddle: |-
      pixels = (image * 255 + 0.5).clip(0, 255).astype('uint8')
      Image.fromarray(pixels.transpose([1, 2, 0]).numpy()).save('out.png')
      result = Image.open('out.png')
