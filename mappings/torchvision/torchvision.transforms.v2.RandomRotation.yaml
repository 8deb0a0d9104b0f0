api: torchvision.transforms.v2.RandomRotation
description:
  zh: 把图像转过一个随机的角度。
  en: Turns an image by a random angle.
signature: (degrees, interpolation='nearest', expand=False, center=None, fill=0)
paddle:
  api: paddle.vision.transforms.RandomRotation
  signature: (degrees, interpolation='nearest', expand=False, center=None, fill=0, keys=None)
params:
  - torch: degrees
    paddle: degrees
    note:
      zh: 转角的范围；一个数 `d` 表示 `(-d, d)`。
      en: The range of the turn; one number `d` means `(-d, d)`.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
  - torch: expand
    paddle: expand
    note:
      zh: 是否放大画布以容下整幅图。
      en: Whether the canvas grows to hold the whole image.
  - torch: center
    paddle: center
    note:
      zh: 不动点的 `(x, y)`，默认是图像中心。
      en: The `(x, y)` that stays put, by default the middle.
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
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.RandomRotation((30, 30))(image)
    paddle: result = paddle.vision.transforms.RandomRotation((30, 30))(image)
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

      result = v2.RandomRotation((30, 30), interpolation=v2.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.RandomRotation((30, 30), interpolation='bicubic')(image)
caveats:
  - shared: image_canvas_differs
    example:
      setup: image = torch.rand(3, 2, 3)
      torch: |-
        from torchvision.transforms import v2

        result = v2.RandomRotation((30, 30), expand=True)(image)
      paddle: result = paddle.vision.transforms.RandomRotation((30, 30), expand=True)(image)
  - shared: image_batch_refused
    fix: {call: RandomRotationLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.v2.RandomRotation((90, 90), fill=0)(image)
      paddle: result = paddle.vision.transforms.RandomRotation((90, 90), fill=0)(image)
  - shared: image_fill_is_float
    fix: {call: RandomRotationLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.RandomRotation((90, 90), fill=9.0)(image)
      paddle: result = paddle.vision.transforms.RandomRotation((90, 90), fill=9.0)(image)
  - shared: image_uint8
    fix: {call: RandomRotationLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.RandomRotation((90, 90))(image)
      paddle: result = paddle.vision.transforms.RandomRotation((90, 90))(image)
  - shared: image_fill_of_three
    fix: {call: RandomRotationLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(192).reshape(12, 16).astype('uint8'))
      torch: result = torchvision.transforms.v2.RandomRotation((90, 90), fill=1)(image)
      paddle: result = paddle.vision.transforms.RandomRotation((90, 90), fill=1)(image)
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        def draw():
            torch.manual_seed(0)
            return [v2.RandomRotation(30)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.RandomRotation(30)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.RandomRotation(30)(image).tolist() for _ in range(30)]

      result = draw() == draw()
