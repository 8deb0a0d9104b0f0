api: torchvision.transforms.v2.RandomVerticalFlip
description:
  zh: 随机地上下翻转图像。
  en: Mirrors an image from top to bottom, at random.
signature: (p=0.5)
paddle:
  api: paddle.vision.transforms.RandomVerticalFlip
  signature: (prob=0.5, keys=None)
params:
  - torch: p
    paddle: prob
    note:
      zh: 执行这个变换的概率。
      en: The chance that the transform is applied.
  - paddle: keys
    note:
      zh: 输入是元组时，各项分别是什么数据。
      en: What each item is, where the input is a tuple.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.RandomVerticalFlip(p=1.0)(image)
    paddle: result = paddle.vision.transforms.RandomVerticalFlip(prob=1.0)(image)
caveats:
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        def draw():
            torch.manual_seed(0)
            return [v2.RandomVerticalFlip(0.5)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.RandomVerticalFlip(0.5)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.RandomVerticalFlip(0.5)(image).tolist() for _ in range(30)]

      result = draw() == draw()
  - shared: image_uint8
    fix: {result: on_wide_integers(result)}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.RandomVerticalFlip(1.0)(image)
      paddle: result = paddle.vision.transforms.RandomVerticalFlip(1.0)(image)
