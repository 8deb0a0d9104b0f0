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
      zh: 插值方式。Paddle 用小写的字符串，如 `'bicubic'`，不接受枚举和 PIL 的整数常量。
      en: How pixels are interpolated. Paddle takes a lower-case string such as `'bicubic'`, and neither the enumeration nor PIL's integers.
    same_default: true
  - torch: antialias
    note:
      zh: 缩小张量时是否抗锯齿，对 PIL 图像不起作用；张量输入的差异见注意事项。
      en: Whether a tensor is antialiased as it shrinks; it has no effect on a PIL image. For tensors, see the caveats.
    action: drop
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
caveats:
  - shared: image_not_smoothed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision import transforms

        result = transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
      paddle: result = paddle.vision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
    remedy: result = paddle.nn.functional.interpolate(image[None], (4, 4), mode='bilinear', antialias=True)[0]
  - shared: image_batch_refused
    example:
      setup: image = torch.rand(2, 3, 12, 16)
      torch: |-
        from torchvision import transforms

        result = transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3), antialias=False)(image)
      paddle: result = paddle.vision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(image)
    remedy: result = paddle.stack([paddle.vision.transforms.RandomResizedCrop(4, scale=(1.0, 1.0), ratio=(4 / 3, 4 / 3))(one) for one in image])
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
