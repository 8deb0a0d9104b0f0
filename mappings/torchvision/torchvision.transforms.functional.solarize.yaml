api: torchvision.transforms.functional.solarize
description:
  zh: 把不低于阈值的像素反相。
  en: Inverts the pixels that reach a threshold.
signature: (img, threshold)
recipe: paddle.where(img >= threshold, 1 - img, img) if img.is_floating_point() else paddle.where(img.astype('float32') >= threshold, 255 - img.astype('int32'), img.astype('int32')).astype('uint8')
examples:
  - note:
      zh: 示例只适用于张量；PIL 图像改用 `PIL.ImageOps.solarize`。
      en: This is for tensors only. For a PIL image use `PIL.ImageOps.solarize`.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.solarize(image, 0.5)
    paddle: |-
      def solarize(image, threshold):
          if image.is_floating_point():
              return paddle.where(image >= threshold, 1 - image, image)
          pixels = image.astype('float32')
          return paddle.where(pixels >= threshold, 255 - pixels, pixels).astype('uint8')

      result = solarize(image, 0.5)
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.solarize(image, 0.5)
      paddle: result = paddle.where(image >= 0.5, 1 - image, image) if image.is_floating_point() else paddle.where(image.astype('float32') >= 0.5, 255 - image.astype('int32'), image.astype('int32')).astype('uint8')
    remedy: |-
      from PIL import ImageOps

      result = ImageOps.solarize(image, 0.5)
  - shared: image_signed_integers
    example:
      setup: image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.solarize(image, 0.5)
      paddle: result = paddle.where(image >= 0.5, 1 - image, image) if image.is_floating_point() else paddle.where(image.astype('float32') >= 0.5, 255 - image.astype('int32'), image.astype('int32')).astype('uint8')
