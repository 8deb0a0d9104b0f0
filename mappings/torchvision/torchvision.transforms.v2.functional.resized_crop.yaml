api: torchvision.transforms.v2.functional.resized_crop
description:
  zh: 取出图像的一块，再缩放到给定的大小。
  en: Cuts a region out of an image and scales it to a given size.
signature: (inpt, top, left, height, width, size, interpolation=InterpolationMode.BILINEAR, antialias=True)
paddle:
  api: paddle.vision.transforms.resize
  signature: (img, size, interpolation='bilinear')
by_keyword: true
params:
  - torch: [inpt, top, left, height, width]
    paddle: img
    note:
      zh: 图像，以及区域的首行、首列、行数和列数；Paddle 要先用 `crop` 取出这个区域。
      en: The image, and the region's first row, first column, height and width. In Paddle, cut the region out with `crop` first.
    convert: crop_like_torch(inpt, top, left, height, width)
  - torch: size
    paddle: size
    note:
      zh: 结果的 `(高, 宽)`；一个整数表示短边的长度，宽高比不变。
      en: The result's `(height, width)`; one integer is the length of the shorter side, and keeps the aspect ratio.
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
examples:
  - for: [inpt, top, left, height, width]
    title:
      zh: 先裁剪，再缩放
      en: Cropping, then resizing
    setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.resized_crop(image, 1, 2, 6, 8, [4, 4], v2.InterpolationMode.BICUBIC)
    paddle: |-
      region = paddle.vision.transforms.crop(image, 1, 2, 6, 8)
      result = paddle.vision.transforms.resize(region, size=[4, 4], interpolation='bicubic')
  - for: [antialias]
    title:
      zh: 对张量抗锯齿
      en: Antialiasing a tensor
    note:
      zh: 输入是 PIL 图像，或 `antialias=False` 时，删去这个参数即可。
      en: For a PIL image, or with `antialias=False`, just drop the argument.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.resized_crop(image, 1, 2, 6, 8, [4, 4], antialias=True)
    paddle: |-
      region = paddle.vision.transforms.crop(image, 1, 2, 6, 8)
      result = F.interpolate(region[None], [4, 4], mode='bilinear', antialias=True)[0]
caveats:
  - shared: image_not_smoothed
    fix: {call: resize_like_torch, arguments: {antialias: antialias}}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.resized_crop(image, 1, 2, 6, 8, [4, 4], torchvision.transforms.v2.InterpolationMode.BILINEAR)
      paddle: result = paddle.vision.transforms.resize(paddle.vision.transforms.crop(image, 1, 2, 6, 8), size=[4, 4], interpolation='bilinear')
  - shared: image_crop_not_padded
    note:
      zh: 区域超出张量图像的边界时，Paddle 的 `crop` 不补零，缩放后画面被拉伸，且不报错。
      en: Where the region reaches outside a tensor image, Paddle’s `crop` does not pad with zeros, so resizing silently stretches the picture.
    avoided: true
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 4, 16)
      torch: result = torchvision.transforms.v2.functional.resized_crop(image, 0, 0, 6, 8, [6, 8], torchvision.transforms.v2.InterpolationMode.NEAREST)
      paddle: result = paddle.vision.transforms.resize(paddle.vision.transforms.crop(image, 0, 0, 6, 8), size=[6, 8], interpolation='nearest')
  - shared: image_batch_refused
    fix: {call: resize_like_torch, arguments: {antialias: antialias}}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.resized_crop(image, 1, 2, 6, 8, [4, 4], torchvision.transforms.v2.InterpolationMode.BILINEAR)
      paddle: result = paddle.vision.transforms.resize(paddle.vision.transforms.crop(image, 1, 2, 6, 8), size=[4, 4], interpolation='bilinear')
  - shared: image_double_resize
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(1, 4, 8, dtype=torch.float64)
      torch: result = (torchvision.transforms.v2.functional.resized_crop(image, 0, 0, 4, 8, (9, 11)) * 1e9).long()
      paddle: result = (paddle.vision.transforms.resize(image, (9, 11)) * 1e9).astype('int64')
  - shared: image_uint8_fixed_point
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor([[[210, 48], [169, 7]]], dtype=torch.uint8)
      torch: result = torchvision.transforms.v2.functional.resized_crop(image, 0, 0, 2, 2, [4, 4])
      paddle: result = paddle.vision.transforms.resize(image, [4, 4])
