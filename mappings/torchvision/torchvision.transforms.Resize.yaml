api: torchvision.transforms.Resize
description:
  zh: 把图像缩放到给定的大小。
  en: Scales an image to a given size.
signature: (size, interpolation=InterpolationMode.BILINEAR, max_size=None, antialias=True)
paddle:
  api: paddle.vision.transforms.Resize
  signature: (size, interpolation='bilinear', keys=None)
params:
  - torch: size
    paddle: size
    note:
      zh: 结果的 `(高, 宽)`；一个整数表示短边的长度，宽高比不变。
      en: The result's `(height, width)`; one integer is the shorter side, and keeps the proportions.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
    same_default: true
  - torch: max_size
    note:
      zh: 长边的上限。
      en: A limit on the longer side.
    action: rewrite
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

      result = transforms.Resize(6, interpolation=transforms.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.Resize(6, interpolation='bicubic')(image)
  - for: [max_size]
    setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
      size, max_size = 9, 10
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(size, max_size=max_size)(image)
    paddle: |-
      short, long = sorted(image.size)
      short, long = size, int(size * long / short)
      if long > max_size:
          short, long = int(max_size * short / long), max_size
      shape = (long, short) if image.width <= image.height else (short, long)
      result = paddle.vision.transforms.Resize(shape)(image)
  - for: [antialias]
    title:
      zh: 对张量抗锯齿
      en: Antialiasing a tensor
    note:
      zh: 输入是 PIL 图像，或 `antialias=False` 时，删去这个参数即可。
      en: For a PIL image, or with `antialias=False`, just drop the argument.
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.Resize((6, 8), antialias=True)(image)
    paddle: result = F.interpolate(image[None], (6, 8), mode='bilinear', antialias=True)[0]
caveats:
  - shared: image_not_smoothed
    fix: {call: ResizeLikeTorch, arguments: {antialias: antialias}}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.Resize((6, 8))(image)
      paddle: result = paddle.vision.transforms.Resize((6, 8))(image)
  - shared: image_batch_refused
    fix: {call: ResizeLikeTorch, arguments: {antialias: antialias}}
    example:
      setup: |-
        import torchvision

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.Resize((6, 8))(image)
      paddle: result = paddle.vision.transforms.Resize((6, 8))(image)
  - shared: image_uint8_resize
    fix: {call: ResizeLikeTorch, arguments: {antialias: antialias}}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.Resize((24, 32), antialias=False)(image)
      paddle: result = paddle.vision.transforms.Resize((24, 32))(image)
  - shared: image_size_in_list
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.Resize([6])(image)
      paddle: result = paddle.vision.transforms.Resize([6])(image)
  - shared: image_double_resize
    example:
      setup: |-
        import torchvision

        image = torch.rand(1, 4, 8, dtype=torch.float64)
      torch: result = (torchvision.transforms.Resize((9, 11))(image) * 1e9).long()
      paddle: result = (paddle.vision.transforms.Resize((9, 11))(image) * 1e9).astype('int64')
