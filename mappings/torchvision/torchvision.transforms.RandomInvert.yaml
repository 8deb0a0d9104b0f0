api: torchvision.transforms.RandomInvert
description:
  zh: 以概率 `p` 把图像变成负片。
  en: Turns an image into its negative, with chance `p`.
signature: (p=0.5)
recipe: 'lambda image: inverted_image(image) if np.random.rand() < p else image'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomInvert(p=1.0)(image)
    paddle: |-
      def random_invert(image, p=0.5):
          if np.random.rand() >= p:
              return image
          return 1 - image if image.is_floating_point() else ~image

      result = random_invert(image, p=1.0)
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.RandomInvert(p=1.0)(image)
      paddle: |-
        transform = lambda image: (1 - image if image.is_floating_point() else ~image) if np.random.rand() < 1.0 else image
        result = transform(image)
  - shared: image_signed_integers
    note:
      zh: 图像是 `int16`、`int32` 等有符号整数时，`~image` 会得到负数。
      en: On signed integers such as `int16` or `int32`, `~image` is negative.
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.RandomInvert(p=1.0)(image)
      paddle: |-
        transform = lambda image: (1 - image if image.is_floating_point() else ~image) if np.random.rand() < 1.0 else image
        result = transform(image)
