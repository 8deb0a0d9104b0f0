api: torchvision.transforms.functional.resize
description:
  zh: 把图像缩放到给定的大小。
  en: Scales an image to a given size.
signature: (img, size, interpolation=InterpolationMode.BILINEAR, max_size=None, antialias=True)
paddle:
  api: paddle.vision.transforms.resize
  signature: (img, size, interpolation='bilinear')
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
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
    same_default: true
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
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.resize(image, 6, interpolation=TF.InterpolationMode.BICUBIC)
    paddle: result = paddle.vision.transforms.resize(image, 6, interpolation='bicubic')
  - for: [max_size]
    setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.resize(image, 9, max_size=10)
    paddle: |-
      ratio = min(9 / min(image.size), 10 / max(image.size))
      result = paddle.vision.transforms.resize(image, (int(image.height * ratio), int(image.width * ratio)))
caveats:
  - shared: image_not_smoothed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.resize(image, (6, 8))
      paddle: result = paddle.vision.transforms.resize(image, (6, 8))
    remedy: result = paddle.nn.functional.interpolate(image[None], (6, 8), mode='bilinear', antialias=True)[0]
  - shared: image_batch_refused
    example:
      setup: image = torch.rand(2, 3, 12, 16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.resize(image, (6, 8))
      paddle: result = paddle.vision.transforms.resize(image, (6, 8))
    remedy: result = paddle.nn.functional.interpolate(image, (6, 8), mode='bilinear', antialias=True)
  - shared: image_uint8
    example:
      setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.resize(image, (24, 32), antialias=False)
      paddle: result = paddle.vision.transforms.resize(image, (24, 32))
    remedy: result = paddle.vision.transforms.resize(image.astype('float32'), (24, 32)).round().astype('uint8')
  - shared: image_size_in_list
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.resize(image, [6])
      paddle: result = paddle.vision.transforms.resize(image, [6])
    remedy: result = paddle.vision.transforms.resize(image, 6)
