api: torchvision.transforms.functional.invert
description:
  zh: 把图像变成负片。
  en: Turns an image into its negative.
signature: (img)
recipe: 1 - img if img.is_floating_point() else ~img
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.invert(image)
    paddle: result = 1 - image if image.is_floating_point() else ~image
caveats:
  - shared: image_recipe_for_tensors
    note:
      zh: 输入是 PIL 图像时，示例的 Paddle 写法会报错。请改用 `PIL.ImageOps.invert`。
      en: On a PIL image, the example’s Paddle code raises an error. Use `PIL.ImageOps.invert`.
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.invert(image)
      paddle: result = 1 - image if image.is_floating_point() else ~image
    remedy: |-
      from PIL import ImageOps

      result = ImageOps.invert(image)
  - shared: image_signed_integers
    note:
      zh: 图像是 `int16`、`int32` 等有符号整数时，`~image` 会得到负数。请改为用该类型的最大值减去图像，如 `int16` 写成 `32767 - image`。
      en: "On signed integers such as `int16` or `int32`, `~image` is negative. Subtract the image from the dtype's largest value: `32767 - image` for `int16`."
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.invert(image)
      paddle: result = 1 - image if image.is_floating_point() else ~image
    remedy: result = 32767 - image
