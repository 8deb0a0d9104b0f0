api: torchvision.transforms.v2.functional.to_dtype_image
description:
  zh: '`to_dtype` 专用于图像张量的形式。'
  en: The form of `to_dtype` that is for image tensors alone.
signature: (image, dtype=torch.float32, scale=False)
recipe: (((image * 255.999).astype(dtype) if image.is_floating_point() else image) if dtype == paddle.uint8 else (image.astype(dtype) / 255 if image.dtype == paddle.uint8 else image.astype(dtype))) if scale else image.astype(dtype)
examples:
  - setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.to_dtype_image(image, torch.float32, scale=True)
    paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
caveats:
  - shared: image_signed_integers
    if: scale
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.to_dtype_image(image, torch.float32, scale=True)
      paddle: result = image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
    remedy: result = image.astype('float32') / 32767
