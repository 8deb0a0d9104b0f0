api: torchvision.transforms.functional.get_image_num_channels
description:
  zh: 图像的通道数。
  en: An image's number of channels.
signature: (img)
recipe: img.shape[-3] if paddle.is_tensor(img) else len(img.getbands())
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.get_image_num_channels(image)
    paddle: result = image.shape[-3] if paddle.is_tensor(image) else len(image.getbands())
