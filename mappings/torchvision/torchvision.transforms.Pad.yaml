api: torchvision.transforms.Pad
description:
  zh: 在图像四周加边。
  en: Adds a border around an image.
signature: (padding, fill=0, padding_mode='constant')
paddle:
  api: paddle.vision.transforms.Pad
  signature: (padding, fill=0, padding_mode='constant', keys=None)
params:
  - torch: padding
    paddle: padding
    note:
      zh: 加宽的像素数：一个数、`(左右, 上下)` 或 `(左, 上, 右, 下)`。
      en: 'The pixels to add: one number, `(sides, top and bottom)` or `(left, top, right, bottom)`.'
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

      result = transforms.Pad((0, 0, 2, 1))(image)
    paddle: result = paddle.vision.transforms.Pad((0, 0, 2, 1))(image)
caveats:
  - if: padding_mode != 'constant'
    inputs: [batched]
    note:
      zh: 对一批图像（四维张量）做镜像或边缘填充时，Paddle 报错。
      en: On a batch of images (a 4-D tensor), Paddle raises an error unless the padding is constant.
    fix: {call: PadLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.Pad((0, 0, 2, 1), padding_mode='edge')(image)
      paddle: result = paddle.vision.transforms.Pad((0, 0, 2, 1), padding_mode='edge')(image)
  - shared: image_fill_is_red
    fix: {call: PadLikeTorch}
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.Pad(2, fill=255)(image)
      paddle: result = paddle.vision.transforms.Pad(2, fill=255)(image)
  - shared: image_uint8
    fix: {call: PadLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.Pad(2)(image)
      paddle: result = paddle.vision.transforms.Pad(2)(image)
  - shared: image_symmetric_padding
    fix: {call: PadLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.Pad(2, padding_mode='symmetric')(image)
      paddle: result = paddle.vision.transforms.Pad(2, padding_mode='symmetric')(image)
  - shared: image_size_in_list
    if: isinstance(padding, (list, tuple)) and len(padding) == 1
    note:
      zh: '`padding` 是只有一项的列表（如 `[2]`）时，Paddle 报错。'
      en: With a list of one as `padding`, such as `[2]`, Paddle raises an error.
    fix: {arguments: {padding: 'padding[0]'}}
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.Pad([2])(image)
      paddle: result = paddle.vision.transforms.Pad([2])(image)
  - shared: image_complex_padding
    example:
      setup: |-
        import torchvision

        image = torch.full((1, 2, 2), 1 + 2j)
      torch: result = torchvision.transforms.Pad(1, padding_mode='reflect')(image)
      paddle: result = paddle.vision.transforms.Pad(1, padding_mode='reflect')(image)
  - shared: image_negative_padding
    fix: {call: PadLikeTorch}
    example:
      setup: |-
        import torchvision
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.Pad(-1, padding_mode='edge')(image)
      paddle: result = paddle.vision.transforms.Pad(-1, padding_mode='edge')(image)
