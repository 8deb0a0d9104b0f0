api: torchvision.transforms.v2.functional.get_size
description:
  zh: 图像的 `[高, 宽]`。
  en: An image's `[height, width]`.
signature: (inpt)
recipe: list(inpt.shape[-2:]) if paddle.is_tensor(inpt) else [inpt.height, inpt.width]
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.get_size(image)
    paddle: result = list(image.shape[-2:]) if paddle.is_tensor(image) else [image.height, image.width]
