api: torchvision.transforms.functional.perspective
description:
  zh: 对图像做透视变换，把四个角移到新的位置。
  en: Warps an image in perspective, moving four corners to new places.
signature: (img, startpoints, endpoints, interpolation=InterpolationMode.BILINEAR, fill=None)
paddle:
  api: paddle.vision.transforms.perspective
  signature: (img, startpoints, endpoints, interpolation='nearest', fill=0)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: startpoints
    paddle: startpoints
    note:
      zh: 四个角原来的位置。
      en: Where the four corners start.
  - torch: endpoints
    paddle: endpoints
    note:
      zh: 四个角变换后的位置。
      en: Where the four corners end up.
  - torch: interpolation
    paddle: interpolation
    note:
      zh: 插值方式。`InterpolationMode` 的成员和 PIL 的整数常量，在 Paddle 中要写成小写的字符串。
      en: How pixels are interpolated. For a member of `InterpolationMode`, or one of PIL's integers, Paddle takes a lower-case string.
    set: "'bilinear'"
  - torch: fill
    paddle: fill
    note:
      zh: 原图之外的像素取的值；对张量做双线性插值时，`None` 与 `0` 得到的边缘不同。
      en: The value of pixels that lie outside the original. In bilinear interpolation of a tensor, `None` and `0` give different edges.
    set: None
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2.1, 1.2], [13.3, 2.1], [14.2, 10.4], [1.1, 9.3]])
    paddle: result = paddle.vision.transforms.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2.1, 1.2], [13.3, 2.1], [14.2, 10.4], [1.1, 9.3]], interpolation='bilinear', fill=None)
  - for: [interpolation]
    markdown: true
    title:
      zh: 把枚举成员写成字符串
      en: A string for the member of the enumeration
    setup: |-
      image = torch.rand(3, 12, 16)
      start = [[0, 0], [15, 0], [15, 11], [0, 11]]
      end = [[2, 1], [13, 2], [14, 10], [1, 9]]
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.perspective(image, start, end, interpolation=TF.InterpolationMode.BILINEAR)
    paddle: result = paddle.vision.transforms.perspective(image, start, end, interpolation='bilinear', fill=None)
caveats:
  - shared: image_uint8
    fix: {call: perspective_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.functional.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2.1, 1.2], [13.3, 2.1], [14.2, 10.4], [1.1, 9.3]], interpolation=torchvision.transforms.functional.InterpolationMode.NEAREST)
      paddle: result = paddle.vision.transforms.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2.1, 1.2], [13.3, 2.1], [14.2, 10.4], [1.1, 9.3]], interpolation='nearest', fill=None)
  - shared: image_fill_ignored
    fix: {call: perspective_like_torch}
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.functional.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2.1, 1.2], [13.3, 2.1], [14.2, 10.4], [1.1, 9.3]], interpolation=torchvision.transforms.functional.InterpolationMode.NEAREST, fill=(255, 0, 0))
      paddle: result = paddle.vision.transforms.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2.1, 1.2], [13.3, 2.1], [14.2, 10.4], [1.1, 9.3]], interpolation='nearest', fill=(255, 0, 0))
  - shared: image_perspective_rounding
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2, 1], [13, 2], [14, 10], [1, 9]])
      paddle: result = paddle.vision.transforms.perspective(image, [[0, 0], [15, 0], [15, 11], [0, 11]], [[2, 1], [13, 2], [14, 10], [1, 9]], interpolation='bilinear', fill=None)
