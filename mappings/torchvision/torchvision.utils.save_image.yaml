api: torchvision.utils.save_image
description:
  zh: 把取值在 0 至 1 之间的图像存成文件；一批图像先按 `make_grid` 拼好。
  en: Saves an image with values from 0 to 1 as a file. A batch is first laid out as by `make_grid`.
signature: (tensor, fp, format=None, **kwargs)
examples:
  - setup: |-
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
