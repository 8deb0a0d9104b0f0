api: torchvision.transforms.v2.functional.get_image_size
description:
  zh: 图像的 `[宽, 高]`。
  en: An image's `[width, height]`.
signature: (inpt)
recipe: '[inpt.shape[-1], inpt.shape[-2]] if paddle.is_tensor(inpt) else list(inpt.size)'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.get_image_size(image)
    paddle: result = [image.shape[-1], image.shape[-2]] if paddle.is_tensor(image) else list(image.size)
