api: torchvision.transforms.v2.RandomAffine
description:
  zh: 对图像做随机的旋转、平移、缩放和错切。
  en: Turns, shifts, scales and shears an image by random amounts.
signature: (degrees, translate=None, scale=None, shear=None, interpolation='nearest', fill=0, center=None)
paddle:
  api: paddle.vision.transforms.RandomAffine
  signature: (degrees, translate=None, scale=None, shear=None, interpolation='nearest', fill=0, center=None, keys=None)
params:
  - torch: degrees
    paddle: degrees
    note:
      zh: 转角的范围；一个数 `d` 表示 `(-d, d)`。
      en: The range of the turn; one number `d` means `(-d, d)`.
  - torch: translate
    paddle: translate
    note:
      zh: 最大位移占宽和高的比例。
      en: The largest shift, as shares of the width and height.
  - torch: scale
    paddle: scale
    note:
      zh: 缩放倍数的范围。
      en: The range of the magnification.
  - torch: shear
    paddle: shear
    note:
      zh: 错切度数的范围。
      en: The range of the shear, in degrees.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
  - torch: fill
    paddle: fill
    note:
      zh: 原图之外的像素取的值。
      en: The value of pixels that lie outside the original.
  - torch: center
    paddle: center
    note:
      zh: 不动点的 `(x, y)`，默认是图像中心。
      en: The `(x, y)` that stays put, by default the middle.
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

      result = v2.RandomAffine((30, 30), scale=(1.5, 1.5))(image)
    paddle: result = paddle.vision.transforms.RandomAffine((30, 30), scale=(1.5, 1.5))(image)
  - for: [interpolation]
    markdown: true
    title:
      zh: 把枚举成员写成字符串
      en: A string for the member of the enumeration
    setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.RandomAffine((30, 30), interpolation=v2.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.RandomAffine((30, 30), interpolation='bicubic')(image)
caveats:
  - shared: image_uint8
    fix: {call: RandomAffineLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.RandomAffine((30, 30))(image)
      paddle: result = paddle.vision.transforms.RandomAffine((30, 30))(image)
  - shared: image_fill_of_three
    note:
      zh: 张量不是三通道而 `fill` 是整数（包括 Paddle 默认的 0）时，Paddle 报错。
      en: With an integer `fill`, Paddle’s default 0 included, Paddle raises an error on a tensor that has not three channels.
    fix: {call: RandomAffineLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(1, 12, 16)
      torch: result = torchvision.transforms.v2.RandomAffine((30, 30), fill=1)(image)
      paddle: result = paddle.vision.transforms.RandomAffine((30, 30), fill=1)(image)
  - shared: image_fill_ignored
    fix: {call: RandomAffineLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.RandomAffine((30, 30), fill=(255, 0, 0))(image)
      paddle: result = paddle.vision.transforms.RandomAffine((30, 30), fill=(255, 0, 0))(image)
  - shared: image_centre_swapped
    fix: {call: RandomAffineLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.v2.RandomAffine((30, 30), center=[3, 4])(image)
      paddle: result = paddle.vision.transforms.RandomAffine((30, 30), center=[3, 4])(image)
  - shared: image_shift_truncated
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 12, 16)
      torch: result = any((torchvision.transforms.v2.RandomAffine(0, translate=(0.06, 0))(image) != image).any() for _ in range(50))
      paddle: result = any((paddle.vision.transforms.RandomAffine(0, translate=(0.06, 0))(image) != image).any() for _ in range(50))
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        def draw():
            torch.manual_seed(0)
            return [v2.RandomAffine(30)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.RandomAffine(30)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.RandomAffine(30)(image).tolist() for _ in range(30)]

      result = draw() == draw()
