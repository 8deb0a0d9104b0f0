api: torchvision.transforms.RandomCrop
description:
  zh: 在随机的位置取出图像的一块。
  en: Cuts a region out of an image at a random place.
signature: (size, padding=None, pad_if_needed=False, fill=0, padding_mode='constant')
paddle:
  api: paddle.vision.transforms.RandomCrop
  signature: (size, padding=None, pad_if_needed=False, fill=0, padding_mode='constant', keys=None)
params:
  - torch: size
    paddle: size
    note:
      zh: 结果的 `(高, 宽)`；一个整数表示正方形。
      en: The result's `(height, width)`; one integer gives a square.
  - torch: padding
    paddle: padding
    note:
      zh: 加宽的像素数：一个数、`(左右, 上下)` 或 `(左, 上, 右, 下)`。
      en: 'The pixels to add: one number, `(sides, top and bottom)` or `(left, top, right, bottom)`.'
  - torch: pad_if_needed
    paddle: pad_if_needed
    note:
      zh: 图像比 `size` 小时是否先加边。
      en: Whether an image smaller than `size` is padded first.
  - torch: fill
    paddle: fill
    note:
      zh: 原图之外的像素取的值。
      en: The value of pixels that lie outside the original.
  - torch: padding_mode
    paddle: padding_mode
    note:
      zh: 新像素的来源：常数、边缘或镜像。
      en: 'Where new pixels come from: a constant, the edge or a mirror image.'
  - paddle: keys
    note:
      zh: 输入是元组时，各项分别是什么数据。
      en: What each item is, where the input is a tuple.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomCrop(8, padding=2)(image).shape
    paddle: result = paddle.vision.transforms.RandomCrop(8, padding=2)(image).shape
caveats:
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision import transforms

        def draw():
            torch.manual_seed(0)
            return [transforms.RandomCrop(8)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.RandomCrop(8)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.RandomCrop(8)(image).tolist() for _ in range(30)]

      result = draw() == draw()
  - shared: image_fill_is_red
    fix: {call: RandomCropLikeTorch}
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.RandomCrop((16, 20), padding=2, fill=255)(image)
      paddle: result = paddle.vision.transforms.RandomCrop((16, 20), padding=2, fill=255)(image)
  - shared: image_batch_cropped
    fix: {call: RandomCropLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.RandomCrop(8)(image).shape
      paddle: result = paddle.vision.transforms.RandomCrop(8)(image).shape
  - shared: image_symmetric_padding
    fix: {call: RandomCropLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.RandomCrop((16, 20), padding=2, padding_mode='symmetric')(image)
      paddle: result = paddle.vision.transforms.RandomCrop((16, 20), padding=2, padding_mode='symmetric')(image)
  - shared: image_uint8
    if: padding is not None or pad_if_needed
    note:
      zh: 给 `uint8` 张量加边时，Paddle 在 CPU 上报错。
      en: Padding a `uint8` tensor, Paddle raises an error on a CPU.
    fix: {call: RandomCropLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.RandomCrop((16, 20), padding=2)(image)
      paddle: result = paddle.vision.transforms.RandomCrop((16, 20), padding=2)(image)
