api: torchvision.transforms.functional.adjust_gamma
description:
  zh: 对图像做伽马校正。
  en: Applies gamma correction to an image.
signature: (img, gamma, gain=1)
recipe: (gain * img ** gamma).clip(0, 1) if img.is_floating_point() else ((gain * (img.astype('float32') / 255) ** gamma).clip(0, 1) * 255.999).astype('uint8')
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
    note:
      zh: 输入是 PIL 图像时，示例的 Paddle 写法会报错。请改用图像的 `point` 方法逐像素换算。
      en: On a PIL image, the example’s Paddle code raises an error. Map the pixels with the image’s `point` method.
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.adjust_gamma(image, 2.2)
      paddle: result = (image ** 2.2).clip(0, 1) if image.is_floating_point() else (((image.astype('float32') / 255) ** 2.2).clip(0, 1) * 255.999).astype('uint8')
    remedy: 'result = image.point(lambda value: int(255.999 * (value / 255) ** 2.2))'
  - shared: image_signed_integers
    note:
      zh: 图像是 `uint8` 以外的整数类型时，示例仍按 255 换算，结果不对。请先除以该类型的最大值，按浮点图像处理后再换算回来。
      en: On integers other than `uint8`, the example still scales by 255, and gives wrong values. Divide by the dtype's largest value, treat it as a floating-point image, and scale back.
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.adjust_gamma(image, 2.2)
      paddle: result = (image ** 2.2).clip(0, 1) if image.is_floating_point() else (((image.astype('float32') / 255) ** 2.2).clip(0, 1) * 255.999).astype('uint8')
