api: torchvision.transforms.v2.functional.rotate
description:
  zh: 把图像逆时针转过一个角度。
  en: Turns an image anticlockwise.
signature: (inpt, angle, interpolation=InterpolationMode.NEAREST, expand=False, center=None, fill=None)
paddle:
  api: paddle.vision.transforms.rotate
  signature: (img, angle, interpolation='nearest', expand=False, center=None, fill=0)
params:
  - torch: inpt
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: angle
    paddle: angle
    note:
      zh: 转过的度数。
      en: The turn, in degrees.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
    same_default: true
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
      zh: 原图之外的像素取的值；对张量做双线性插值时，`None` 与 `0` 得到的边缘不同。
      en: The value of pixels that lie outside the original. In bilinear interpolation of a tensor, `None` and `0` give different edges.
    set: None
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.rotate(image, 30, expand=True)
    paddle: result = paddle.vision.transforms.rotate(image, 30, expand=True, fill=None)
  - for: [interpolation]
    markdown: true
    title:
      zh: 把枚举成员写成字符串
      en: A string for the member of the enumeration
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.rotate(image, 30, interpolation=v2.InterpolationMode.BILINEAR)
    paddle: result = paddle.vision.transforms.rotate(image, 30, interpolation='bilinear', fill=None)
caveats:
  - shared: image_canvas_differs
    example:
      setup: image = torch.rand(3, 2, 3)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.rotate(image, 30, expand=True)
      paddle: result = paddle.vision.transforms.rotate(image, 30, expand=True, fill=None)
  - shared: image_batch_refused
    note:
      zh: 输入是一批图像（四维张量）时，Paddle 在 `fill=None` 时悄悄返回错误的形状，否则报错。
      en: On a batch of images (a 4-D tensor), Paddle silently returns the wrong shape with `fill=None`, and otherwise raises an error.
    fix: {call: rotate_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.rotate(image, 90, fill=0)
      paddle: result = paddle.vision.transforms.rotate(image, 90, fill=0)
  - shared: image_fill_is_float
    fix: {call: rotate_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.functional.rotate(image, 90, fill=9.0)
      paddle: result = paddle.vision.transforms.rotate(image, 90, fill=9.0)
  - shared: image_uint8
    fix: {call: rotate_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.functional.rotate(image, 90)
      paddle: result = paddle.vision.transforms.rotate(image, 90, fill=None)
  - shared: image_fill_of_three
    fix: {call: rotate_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(768).reshape(12, 16, 4).astype('uint8'))
      torch: result = torchvision.transforms.v2.functional.rotate(image, 30, torchvision.transforms.InterpolationMode.BILINEAR, fill=9)
      paddle: result = paddle.vision.transforms.rotate(image, 30, 'bilinear', fill=9)
