api: torchvision.transforms.functional.convert_image_dtype
description:
  zh: 转换图像的类型，并在 0 至 255 和 0 至 1 之间换算。
  en: Casts an image, and rescales between 0 to 255 and 0 to 1.
signature: (image, dtype=torch.float32)
recipe: image_as_dtype(image, dtype)
examples:
  - note:
      zh: 示例把 `uint8` 图像转成浮点图像。反方向写成 `(image * 255.999).astype('uint8')`；浮点类型之间只需 `astype`。
      en: The example turns a `uint8` image into a floating-point one. For the reverse, write `(image * 255.999).astype('uint8')`. Between floating-point dtypes, `astype` is enough.
    setup: image = torch.tensor([[[0, 64], [128, 255]]], dtype=torch.uint8)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.convert_image_dtype(image, torch.float32)
    paddle: result = image.astype('float32') / 255
caveats:
  - shared: image_signed_integers
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.functional.convert_image_dtype(image, torch.float32)
      paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
