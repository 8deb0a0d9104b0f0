api: torchvision.transforms.v2.Resize
description:
  zh: 把图像缩放到给定的大小。
  en: Scales an image to a given size.
signature: (size, interpolation='bilinear', max_size=None, antialias=True)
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
      zh: 插值方式。Paddle 用小写的字符串，如 `'bicubic'`，不接受枚举和 PIL 的整数常量。
      en: How pixels are interpolated. Paddle takes a lower-case string such as `'bicubic'`, and neither the enumeration nor PIL's integers.
  - torch: max_size
    note:
      zh: 长边的上限。
      en: A limit on the longer side.
    action: rewrite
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

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.Resize(6, interpolation=v2.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.Resize(6, interpolation='bicubic')(image)
  - for: [max_size]
    setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.Resize(9, max_size=10)(image)
    paddle: |-
      ratio = min(9 / min(image.size), 10 / max(image.size))
      result = paddle.vision.transforms.Resize((int(image.height * ratio), int(image.width * ratio)))(image)
caveats:
  - shared: image_not_smoothed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Resize((6, 8))(image)
      paddle: result = paddle.vision.transforms.Resize((6, 8))(image)
    remedy: result = paddle.nn.functional.interpolate(image[None], (6, 8), mode='bilinear', antialias=True)[0]
  - shared: image_batch_refused
    example:
      setup: image = torch.rand(2, 3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Resize((6, 8))(image)
      paddle: result = paddle.vision.transforms.Resize((6, 8))(image)
    remedy: result = paddle.nn.functional.interpolate(image, (6, 8), mode='bilinear', antialias=True)
  - shared: image_uint8
    example:
      setup: image = torch.tensor([[[0, 89]]], dtype=torch.uint8)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Resize((1, 5))(image)
      paddle: result = paddle.vision.transforms.Resize((1, 5))(image)
    remedy: result = (paddle.vision.transforms.Resize((1, 5))(image.astype('float32')) + 0.5).astype('uint8')
  - shared: image_size_in_list
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Resize([6])(image)
      paddle: result = paddle.vision.transforms.Resize([6])(image)
    remedy: result = paddle.vision.transforms.Resize(6)(image)
