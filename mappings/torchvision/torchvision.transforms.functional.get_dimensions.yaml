api: torchvision.transforms.functional.get_dimensions
description:
  zh: 图像的 `[通道数, 高, 宽]`。
  en: An image's `[channels, height, width]`.
signature: (img)
recipe: list(img.shape[-3:]) if paddle.is_tensor(img) else [len(img.getbands()), img.height, img.width]
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.get_dimensions(image)
    paddle: result = list(image.shape[-3:]) if paddle.is_tensor(image) else [len(image.getbands()), image.height, image.width]
