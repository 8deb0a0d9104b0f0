api: torchvision.transforms.functional.convert_image_dtype
description:
  zh: 转换图像的类型，并在 0 至 255 和 0 至 1 之间换算；这里的写法适用于 `uint8` 和浮点类型。
  en: Casts an image, and rescales between 0 to 255 and 0 to 1. The recipe is for `uint8` and the floating-point dtypes.
signature: (image, dtype=torch.float32)
recipe: (((image * 255.999).astype(dtype) if image.is_floating_point() else image) if dtype == paddle.uint8 else (image.astype(dtype) / 255 if image.dtype == paddle.uint8 else image.astype(dtype)))
examples:
  - setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.convert_image_dtype(image, torch.float32)
    paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
caveats:
  - shared: image_signed_integers
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.convert_image_dtype(image, torch.float32)
      paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
    remedy: result = image.astype('float32') / 32767
