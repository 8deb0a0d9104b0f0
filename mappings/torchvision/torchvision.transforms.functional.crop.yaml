api: torchvision.transforms.functional.crop
description:
  zh: 按位置和大小取出图像的一块。
  en: Cuts a region out of an image.
signature: (img, top, left, height, width)
paddle:
  api: paddle.vision.transforms.crop
  signature: (img, top, left, height, width)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: top
    paddle: top
    note:
      zh: 区域最上一行的位置。
      en: The region's first row.
  - torch: left
    paddle: left
    note:
      zh: 区域最左一列的位置。
      en: The region's first column.
  - torch: height
    paddle: height
    note:
      zh: 区域的行数。
      en: The region's number of rows.
  - torch: width
    paddle: width
    note:
      zh: 区域的列数。
      en: The region's number of columns.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.crop(image, 1, 2, 6, 8)
    paddle: result = paddle.vision.transforms.crop(image, 1, 2, 6, 8)
caveats:
  - shared: image_crop_not_padded
    if: min(top, left) < 0 or top + height > img.shape[-2] or left + width > img.shape[-1]
    fix: {call: crop_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 4, 16)
      torch: result = torchvision.transforms.functional.crop(image, 0, 0, 6, 8)
      paddle: result = paddle.vision.transforms.crop(image, 0, 0, 6, 8)
  - shared: image_batch_cropped
    fix: {call: crop_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.functional.crop(image, 1, 2, 6, 8)
      paddle: result = paddle.vision.transforms.crop(image, 1, 2, 6, 8)
