api: torchvision.transforms.v2.functional.adjust_gamma
description:
  zh: 对图像做伽马校正。
  en: Applies gamma correction to an image.
signature: (inpt, gamma, gain=1)
recipe: (gain * inpt ** gamma).clip(0, 1) if inpt.is_floating_point() else ((gain * (inpt.astype('float32') / 255) ** gamma).clip(0, 1) * 255.999).astype('uint8')
examples:
  - note:
      zh: 示例只适用于张量；PIL 图像改用它的 `point` 方法逐像素换算。
      en: This is for tensors only. For a PIL image, map the pixels with its `point` method.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.adjust_gamma(image, 2.2)
    paddle: |-
      def adjust_gamma(image, gamma, gain=1):
          if image.is_floating_point():
              return (gain * image ** gamma).clip(0, 1)
          scaled = adjust_gamma(image.astype('float32') / 255, gamma, gain)
          return (scaled * 255.999).astype('uint8')

      result = adjust_gamma(image, 2.2)
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.adjust_gamma(image, 2.2)
      paddle: result = (image ** 2.2).clip(0, 1) if image.is_floating_point() else (((image.astype('float32') / 255) ** 2.2).clip(0, 1) * 255.999).astype('uint8')
    remedy: 'result = image.point(lambda value: int(255.999 * (value / 255) ** 2.2))'
  - shared: image_signed_integers
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.adjust_gamma(image, 2.2)
      paddle: result = (image ** 2.2).clip(0, 1) if image.is_floating_point() else (((image.astype('float32') / 255) ** 2.2).clip(0, 1) * 255.999).astype('uint8')
