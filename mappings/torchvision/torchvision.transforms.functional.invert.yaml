api: torchvision.transforms.functional.invert
description:
  zh: 把图像变成负片。
  en: Turns an image into its negative.
signature: (img)
recipe: inverted_image(img)
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.invert(image)
    paddle: result = 1 - image if image.is_floating_point() else ~image
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.functional.invert(image)
      paddle: result = 1 - image if image.is_floating_point() else ~image
  - shared: image_signed_integers
    note:
      zh: 图像是 `int16`、`int32` 等有符号整数时，`~image` 会得到负数。
      en: On signed integers such as `int16` or `int32`, `~image` is negative.
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.functional.invert(image)
      paddle: result = 1 - image if image.is_floating_point() else ~image
