api: torchvision.transforms.ColorJitter
description:
  zh: 按随机的顺序和幅度改变亮度、对比度、饱和度和色相。
  en: Changes brightness, contrast, saturation and hue by random amounts, in a random order.
signature: (brightness=0, contrast=0, saturation=0, hue=0)
paddle:
  api: paddle.vision.transforms.ColorJitter
  signature: (brightness=0, contrast=0, saturation=0, hue=0, keys=None)
params:
  - torch: brightness
    paddle: brightness
    note:
      zh: 亮度系数偏离 1 的幅度，或它的范围。
      en: How far the brightness factor strays from 1, or its range.
  - torch: contrast
    paddle: contrast
    note:
      zh: 对比度系数偏离 1 的幅度。
      en: How far the contrast factor strays from 1.
  - torch: saturation
    paddle: saturation
    note:
      zh: 饱和度系数偏离 1 的幅度，或它的范围。
      en: How far the saturation factor strays from 1, or its range.
  - torch: hue
    paddle: hue
    note:
      zh: 色相偏移的幅度，或它的范围。
      en: How far the hue may shift, or its range.
  - paddle: keys
    note:
      zh: 输入是元组时，各项分别是什么数据。
      en: What each item is, where the input is a tuple.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision import transforms

      result = transforms.ColorJitter(brightness=(0.5, 0.5))(image)
    paddle: result = paddle.vision.transforms.ColorJitter(brightness=(0.5, 0.5))(image)
caveats:
  - shared: image_contrast_range
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.ColorJitter(contrast=(0.5, 0.5))(image)
      paddle: result = paddle.vision.transforms.ColorJitter(contrast=(0.5, 0.5))(image)
  - shared: image_uint8
    fix: {call: ColorJitterLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.ColorJitter(brightness=(0.5, 0.5))(image)
      paddle: result = paddle.vision.transforms.ColorJitter(brightness=(0.5, 0.5))(image)
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision import transforms

        def draw():
            torch.manual_seed(0)
            return [transforms.ColorJitter(0.4)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.ColorJitter(0.4)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.ColorJitter(0.4)(image).tolist() for _ in range(30)]

      result = draw() == draw()
