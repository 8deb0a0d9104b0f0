api: torchvision.transforms.v2.ConvertImageDtype
description:
  zh: 转换图像的类型，并在 0 至 255 和 0 至 1 之间换算。
  en: Casts an image, and rescales between 0 to 255 and 0 to 1.
signature: (dtype=torch.float32)
recipe: 'lambda image: image_as_dtype(image, dtype)'
examples:
  - note:
      zh: 示例把 `uint8` 图像转成浮点图像。反方向写成 `(image * 255.999).astype('uint8')`；浮点类型之间只需 `astype`。
      en: The example turns a `uint8` image into a floating-point one. For the reverse, write `(image * 255.999).astype('uint8')`. Between floating-point dtypes, `astype` is enough.
    setup: image = torch.tensor([[[0, 64], [128, 255]]], dtype=torch.uint8)
    torch: |-
      from torchvision.transforms import v2

      result = v2.ConvertImageDtype(torch.float32)(image)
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
      torch: result = torchvision.transforms.v2.ConvertImageDtype(torch.float32)(image)
      paddle: |-
        transform = lambda image: image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
        result = transform(image)
  - shared: image_signed_integers
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.v2.ConvertImageDtype(torch.float32)(image)
      paddle: |-
        transform = lambda image: image.astype(paddle.float32) / 255 if image.dtype == paddle.uint8 else image.astype(paddle.float32)
        result = transform(image)
