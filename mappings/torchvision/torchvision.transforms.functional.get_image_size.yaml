api: torchvision.transforms.functional.get_image_size
description:
  zh: 图像的 `[宽, 高]`。
  en: An image's `[width, height]`.
signature: (img)
recipe: '[img.shape[-1], img.shape[-2]] if paddle.is_tensor(img) else list(img.size)'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.get_image_size(image)
    paddle: result = [image.shape[-1], image.shape[-2]] if paddle.is_tensor(image) else list(image.size)
