api: torchvision.transforms.v2.functional.affine
description:
  zh: 对图像做旋转、平移、缩放和错切。
  en: Turns, shifts, scales and shears an image.
signature: (inpt, angle, translate, scale, shear, interpolation=InterpolationMode.NEAREST, fill=None, center=None)
paddle:
  api: paddle.vision.transforms.affine
  signature: (img, angle, translate, scale, shear, interpolation='nearest', fill=0, center=None)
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
  - torch: translate
    paddle: translate
    note:
      zh: 水平和竖直方向的位移。
      en: The shift across and down.
  - torch: scale
    paddle: scale
    note:
      zh: 缩放的倍数。
      en: The magnification.
  - torch: shear
    paddle: shear
    note:
      zh: 错切的度数。
      en: The shear, in degrees.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
    same_default: true
  - torch: fill
    paddle: fill
    note:
      zh: 原图之外的像素取的值；对张量做双线性插值时，`None` 与 `0` 得到的边缘不同。
      en: The value of pixels that lie outside the original. In bilinear interpolation of a tensor, `None` and `0` give different edges.
    set: None
  - torch: center
    paddle: center
    note:
      zh: 不动点的 `(x, y)`，默认是图像中心。
      en: The `(x, y)` that stays put, by default the middle.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.affine(image, 30, [1, 2], 1.5, [10, 5])
    paddle: result = paddle.vision.transforms.affine(image, 30, [1, 2], 1.5, [10, 5], fill=None)
  - for: [interpolation]
    markdown: true
    title:
      zh: 把枚举成员写成字符串
      en: A string for the member of the enumeration
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.affine(image, 30, [0, 0], 1.0, [0, 0], interpolation=v2.InterpolationMode.BILINEAR)
    paddle: result = paddle.vision.transforms.affine(image, 30, [0, 0], 1.0, [0, 0], interpolation='bilinear', fill=None)
caveats:
  - shared: image_uint8
    fix: {call: affine_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.functional.affine(image, 30, [1, 2], 1.5, [10, 5])
      paddle: result = paddle.vision.transforms.affine(image, 30, [1, 2], 1.5, [10, 5], fill=None)
  - shared: image_fill_of_three
    note:
      zh: 张量不是三通道而 `fill` 是整数（包括 Paddle 默认的 0）时，Paddle 报错。
      en: With an integer `fill`, Paddle’s default 0 included, Paddle raises an error on a tensor that has not three channels.
    fix: {call: affine_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(1, 12, 16)
      torch: result = torchvision.transforms.v2.functional.affine(image, 30, [1, 2], 1.5, [10, 5], fill=1)
      paddle: result = paddle.vision.transforms.affine(image, 30, [1, 2], 1.5, [10, 5], fill=1)
  - shared: image_fill_ignored
    fix: {call: affine_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.functional.affine(image, 30, [1, 2], 1.5, [10, 5], fill=(255, 0, 0))
      paddle: result = paddle.vision.transforms.affine(image, 30, [1, 2], 1.5, [10, 5], fill=(255, 0, 0))
  - shared: image_centre_swapped
    fix: {call: affine_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.affine(image, 30, [1, 2], 1.5, [10, 5], center=[3, 4])
      paddle: result = paddle.vision.transforms.affine(image, 30, [1, 2], 1.5, [10, 5], center=[3, 4], fill=None)
