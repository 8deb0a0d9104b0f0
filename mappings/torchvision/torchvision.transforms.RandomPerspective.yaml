api: torchvision.transforms.RandomPerspective
description:
  zh: 随机地对图像做透视变换。
  en: Warps an image in perspective, at random.
signature: (distortion_scale=0.5, p=0.5, interpolation=InterpolationMode.BILINEAR, fill=0)
paddle:
  api: paddle.vision.transforms.RandomPerspective
  signature: (prob=0.5, distortion_scale=0.5, interpolation='nearest', fill=0, keys=None)
by_keyword: true
params:
  - torch: distortion_scale
    paddle: distortion_scale
    note:
      zh: 角点最多移动多远，取 0 到 1。
      en: How far the corners may move, from 0 to 1.
  - torch: p
    paddle: prob
    note:
      zh: 执行这个变换的概率。
      en: The chance that the transform is applied.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
    set: "'bilinear'"
  - torch: fill
    paddle: fill
    note:
      zh: 原图之外的像素取的值。
      en: The value of pixels that lie outside the original.
  - paddle: keys
    note:
      zh: 输入是元组时，各项分别是什么数据。
      en: What each item is, where the input is a tuple.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomPerspective(0.3, p=1.0)(image).shape
    paddle: result = paddle.vision.transforms.RandomPerspective(distortion_scale=0.3, prob=1.0, interpolation='bilinear')(image).shape
  - for: [interpolation]
    markdown: true
    title:
      zh: 把枚举成员写成字符串
      en: A string for the member of the enumeration
    setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.RandomPerspective(p=1.0, interpolation=transforms.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.RandomPerspective(prob=1.0, interpolation='bicubic')(image)
caveats:
  - shared: image_perspective_rounding
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision import transforms

        result = transforms.RandomPerspective(0.0, p=1.0)(image)
      paddle: result = paddle.vision.transforms.RandomPerspective(distortion_scale=0.0, prob=1.0, interpolation='bilinear')(image)
  - shared: image_fill_ignored
    fix: {call: RandomPerspectiveLikeTorch}
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = np.array(torchvision.transforms.RandomPerspective(p=1.0, fill=255)(image)).max() == 255
      paddle: result = np.array(paddle.vision.transforms.RandomPerspective(prob=1.0, fill=255, interpolation='bilinear')(image)).max() == 255
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision import transforms

        def draw():
            torch.manual_seed(0)
            return [transforms.RandomPerspective(0.5)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.RandomPerspective(0.5)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.RandomPerspective(0.5)(image).tolist() for _ in range(30)]

      result = draw() == draw()
  - shared: image_uint8
    fix: {call: RandomPerspectiveLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.RandomPerspective(0.0, 1.0, torchvision.transforms.InterpolationMode.NEAREST)(image)
      paddle: result = paddle.vision.transforms.RandomPerspective(prob=1.0, distortion_scale=0.0)(image)
