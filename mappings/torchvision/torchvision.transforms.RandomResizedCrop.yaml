api: torchvision.transforms.RandomResizedCrop
description:
  zh: 取出面积和宽高比都随机的一块，再缩放到给定的大小。
  en: Cuts out a region of random area and proportions, and scales it to a given size.
signature: (size, scale=(0.08, 1.0), ratio=(0.75, 1.3333333333333333), interpolation=InterpolationMode.BILINEAR, antialias=True)
paddle:
  api: paddle.vision.transforms.RandomResizedCrop
  signature: (size, scale=(0.08, 1.0), ratio=(0.75, 1.3333333333333333), interpolation='bilinear', keys=None)
params:
  - torch: size
    paddle: size
    note:
      zh: 结果的 `(高, 宽)`；一个整数表示正方形。
      en: The result's `(height, width)`; one integer gives a square.
  - torch: scale
    paddle: scale
    note:
      zh: 区域占原图面积的比例范围。
      en: The range of the region's share of the area.
  - torch: ratio
    paddle: ratio
    note:
      zh: 区域宽高比的范围。
      en: The range of the region's aspect ratio.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
    same_default: true
  - torch: antialias
    note:
      zh: 缩小时是否抗锯齿，只影响张量输入。
      en: Whether to antialias when shrinking; it affects tensors only.
    action: rewrite
    convert: result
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

      result = transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
    paddle: result = paddle.vision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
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

      result = transforms.RandomResizedCrop(4, interpolation=transforms.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.RandomResizedCrop(4, interpolation='bicubic')(image)
  - for: [antialias]
    title:
      zh: 对张量抗锯齿
      en: Antialiasing a tensor
    note:
      zh: 输入是 PIL 图像，或 `antialias=False` 时，删去这个参数即可。
      en: For a PIL image, or with `antialias=False`, just drop the argument.
    setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.RandomResizedCrop(4, antialias=True)(transforms.ToTensor()(image))
    paddle: result = paddle.vision.transforms.ToTensor()(paddle.vision.transforms.RandomResizedCrop(4)(image))
caveats:
  - shared: image_not_smoothed
    note:
      zh: 缩小张量时，torchvision 默认做抗锯齿，Paddle 不做，像素值因此不同，且不报错。
      en: Shrinking a tensor, torchvision antialiases by default and Paddle does not, so the pixels silently differ.
    fix: {call: RandomResizedCropLikeTorch, arguments: {antialias: antialias}}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
      paddle: result = paddle.vision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
  - shared: image_batch_refused
    fix: {call: RandomResizedCropLikeTorch, arguments: {antialias: antialias}}
    example:
      setup: |-
        import torchvision

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3), antialias=False)(image)
      paddle: result = paddle.vision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision import transforms

        def draw():
            torch.manual_seed(0)
            return [transforms.RandomResizedCrop(4)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.RandomResizedCrop(4)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.RandomResizedCrop(4)(image).tolist() for _ in range(30)]

      result = draw() == draw()
