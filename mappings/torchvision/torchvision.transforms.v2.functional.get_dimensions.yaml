api: torchvision.transforms.v2.functional.get_dimensions
description:
  zh: 图像的 `[通道数, 高, 宽]`。
  en: An image's `[channels, height, width]`.
signature: (inpt)
recipe: list(inpt.shape[-3:]) if paddle.is_tensor(inpt) else [len(inpt.getbands()), inpt.height, inpt.width]
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.get_dimensions(image)
    paddle: result = list(image.shape[-3:]) if paddle.is_tensor(image) else [len(image.getbands()), image.height, image.width]
