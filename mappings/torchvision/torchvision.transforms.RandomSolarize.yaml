api: torchvision.transforms.RandomSolarize
description:
  zh: 以概率 `p` 把不低于阈值的像素反相。
  en: Inverts the pixels that reach a threshold, with chance `p`.
signature: (threshold, p=0.5)
recipe: 'lambda image: solarized_image(image, threshold) if np.random.rand() < p else image'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomSolarize(0.5, p=1.0)(image)
    paddle: |-
      def random_solarize(image, threshold, p=0.5):
          if np.random.rand() >= p:
              return image
          if image.is_floating_point():
              return paddle.where(image >= threshold, 1 - image, image)
          pixels = image.astype('float32')
          return paddle.where(pixels >= threshold, 255 - pixels, pixels).astype('uint8')

      result = random_solarize(image, 0.5, p=1.0)
caveats:
  - shared: image_recipe_for_tensors
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.RandomSolarize(0.5, p=1.0)(image)
      paddle: |-
        transform = lambda image: (paddle.where(image >= 0.5, 1 - image, image) if image.is_floating_point() else paddle.where(image.astype('float32') >= 0.5, 255 - image.astype('int32'), image.astype('int32')).astype('uint8')) if np.random.rand() < 1.0 else image
        result = transform(image)
  - shared: image_signed_integers
    note:
      zh: 图像是 `uint8` 以外的整数类型时，示例仍按 255 反相，结果不对。
      en: On integers other than `uint8`, the example still subtracts from 255, and gives wrong values.
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[4, 20000]]], dtype=torch.int16)
      torch: result = torchvision.transforms.RandomSolarize(0.5, p=1.0)(image)
      paddle: |-
        transform = lambda image: (paddle.where(image >= 0.5, 1 - image, image) if image.is_floating_point() else paddle.where(image.astype('float32') >= 0.5, 255 - image.astype('int32'), image.astype('int32')).astype('uint8')) if np.random.rand() < 1.0 else image
        result = transform(image)
