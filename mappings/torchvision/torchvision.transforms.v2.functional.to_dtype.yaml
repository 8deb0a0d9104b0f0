api: torchvision.transforms.v2.functional.to_dtype
description:
  zh: 转换图像的类型，可同时换算取值范围。
  en: Casts an image, and can rescale its values too.
signature: (inpt, dtype=torch.float32, scale=False)
recipe: image_as_dtype(inpt, dtype) if scale else inpt.astype(dtype)
examples:
  - note:
      zh: 示例把 `uint8` 图像转成浮点图像。反方向写成 `(image * 255.999).astype('uint8')`；浮点类型之间，或 `scale=False` 时，只需 `astype`。
      en: The example turns a `uint8` image into a floating-point one. For the reverse, write `(image * 255.999).astype('uint8')`. Between floating-point dtypes, or with `scale=False`, `astype` is enough.
    setup: image = torch.tensor([[[0, 64], [128, 255]]], dtype=torch.uint8)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.to_dtype(image, torch.float32, scale=True)
    paddle: result = image.astype('float32') / 255
caveats:
  - shared: image_signed_integers
    if: scale
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.v2.functional.to_dtype(image, torch.float32, scale=True)
      paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
