api: torchvision.transforms.v2.functional.get_num_channels
description:
  zh: 图像的通道数。
  en: An image's number of channels.
signature: (inpt)
recipe: inpt.shape[-3] if paddle.is_tensor(inpt) else len(inpt.getbands())
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.get_num_channels(image)
    paddle: result = image.shape[-3] if paddle.is_tensor(image) else len(image.getbands())
