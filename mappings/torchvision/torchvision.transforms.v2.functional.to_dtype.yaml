api: torchvision.transforms.v2.functional.to_dtype
description:
  zh: 转换图像的类型，可同时换算取值范围；这里的换算适用于 `uint8` 和浮点类型。
  en: Casts an image, and can rescale its values. The recipe rescales `uint8` and the floating-point dtypes.
signature: (inpt, dtype=torch.float32, scale=False)
recipe: (((inpt * 255.999).astype(dtype) if inpt.is_floating_point() else inpt) if dtype == paddle.uint8 else (inpt.astype(dtype) / 255 if inpt.dtype == paddle.uint8 else inpt.astype(dtype))) if scale else inpt.astype(dtype)
examples:
  - setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.to_dtype(image, torch.float32, scale=True)
    paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
caveats:
  - shared: image_signed_integers
    if: scale
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.to_dtype(image, torch.float32, scale=True)
      paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
    remedy: result = image.astype('float32') / 32767
