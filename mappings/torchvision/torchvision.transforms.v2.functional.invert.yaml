api: torchvision.transforms.v2.functional.invert
description:
  zh: 把图像变成负片。
  en: Turns an image into its negative.
signature: (inpt)
recipe: 1 - inpt if inpt.is_floating_point() else ~inpt
examples:
  - note:
      zh: 示例只适用于张量；PIL 图像改用 `PIL.ImageOps.invert`。
      en: This is for tensors only. For a PIL image use `PIL.ImageOps.invert`.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.invert(image)
    paddle: result = 1 - image if image.is_floating_point() else ~image
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.invert(image)
      paddle: result = 1 - image if image.is_floating_point() else ~image
    remedy: |-
      from PIL import ImageOps

      result = ImageOps.invert(image)
  - shared: image_signed_integers
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.invert(image)
      paddle: result = 1 - image if image.is_floating_point() else ~image
