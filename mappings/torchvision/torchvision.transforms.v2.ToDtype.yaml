api: torchvision.transforms.v2.ToDtype
description:
  zh: 转换图像的类型，可同时换算取值范围。
  en: Casts an image, and can rescale its values too.
signature: (dtype, scale=False)
recipe: 'lambda image: image_as_dtype(image, dtype) if scale or not paddle.is_tensor(image) else image.astype(dtype)'
examples:
  - note:
      zh: 示例把 `uint8` 图像转成浮点图像。反方向写成 `(image * 255.999).astype('uint8')`；浮点类型之间，或 `scale=False` 时，只需 `astype`。
      en: The example turns a `uint8` image into a floating-point one. For the reverse, write `(image * 255.999).astype('uint8')`. Between floating-point dtypes, or with `scale=False`, `astype` is enough.
    setup: image = torch.tensor([[[0, 64], [128, 255]]], dtype=torch.uint8)
    torch: |-
      from torchvision.transforms import v2

      result = v2.ToDtype(torch.float32, scale=True)(image)
    paddle: result = image.astype('float32') / 255
caveats:
  - shared: image_recipe_for_tensors
    note:
      zh: 输入是 PIL 图像时，torchvision 原样返回它，而调用 `astype` 会报错。
      en: torchvision returns a PIL image as it is, whereas `astype` raises an error on one.
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.ToDtype(torch.float32, scale=True)(image)
      paddle: |-
        transform = lambda image: image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
        result = transform(image)
  - shared: image_signed_integers
    if: scale
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.v2.ToDtype(torch.float32, scale=True)(image)
      paddle: |-
        transform = lambda image: image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
        result = transform(image)
