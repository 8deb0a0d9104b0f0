api: torchvision.transforms.functional.adjust_gamma
description:
  zh: 对图像做伽马校正。
  en: Applies gamma correction to an image.
signature: (img, gamma, gain=1)
recipe: adjust_gamma_like_torch(img, gamma, gain)
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.adjust_gamma(image, 2.2)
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
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.functional.adjust_gamma(image, 2.2)
      paddle: result = (image ** 2.2).clip(0, 1) if image.is_floating_point() else (((image.astype('float32') / 255) ** 2.2).clip(0, 1) * 255.999).astype('uint8')
  - shared: image_signed_integers
    note:
      zh: 图像是 `uint8` 以外的整数类型时，示例仍按 255 换算，结果不对。
      en: On integers other than `uint8`, the example still scales by 255, and gives wrong values.
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.functional.adjust_gamma(image, 2.2)
      paddle: result = (image ** 2.2).clip(0, 1) if image.is_floating_point() else (((image.astype('float32') / 255) ** 2.2).clip(0, 1) * 255.999).astype('uint8')
  - shared: image_complex_gamma
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[0.25 + 0j]]])
      torch: result = torchvision.transforms.functional.adjust_gamma(image, 0.5)
      paddle: result = (image.real() ** 0.5).astype(image.dtype)
