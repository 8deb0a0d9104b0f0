api: torchvision.transforms.v2.Pad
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
      from torchvision.transforms import v2

      result = v2.Pad((0, 0, 2, 1))(image)
    paddle: result = paddle.vision.transforms.Pad((0, 0, 2, 1))(image)
caveats:
  - if: padding_mode != 'constant'
    inputs: [batched]
    note:
      zh: 对一批图像（四维张量）做镜像或边缘填充时，Paddle 报错。改用 `paddle.nn.functional.pad`，它的顺序是左、右、上、下。
      en: On a batch of images (a 4-D tensor), Paddle raises an error unless the padding is constant. Use `paddle.nn.functional.pad`, whose order is left, right, top, bottom.
    example:
      setup: image = torch.rand(2, 3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Pad((0, 0, 2, 1), padding_mode='edge')(image)
      paddle: result = paddle.vision.transforms.Pad((0, 0, 2, 1), padding_mode='edge')(image)
    remedy: result = paddle.nn.functional.pad(image, [0, 2, 0, 1], mode='replicate')
  - shared: image_fill_is_red
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Pad(2, fill=255)(image)
      paddle: result = paddle.vision.transforms.Pad(2, fill=255)(image)
    remedy: result = paddle.vision.transforms.Pad(2, fill=(255, 255, 255))(image)
  - shared: image_uint8
    example:
      setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Pad(2)(image)
      paddle: result = paddle.vision.transforms.Pad(2)(image)
    remedy: result = paddle.vision.transforms.Pad(2)(image.astype('float32')).astype('uint8')
  - shared: image_symmetric_padding
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Pad(2, padding_mode='symmetric')(image)
      paddle: result = paddle.vision.transforms.Pad(2, padding_mode='symmetric')(image)
    remedy: result = paddle.to_tensor(np.pad(image.numpy(), [(0, 0), (2, 2), (2, 2)], 'symmetric'))
  - shared: image_size_in_list
    note:
      zh: '`padding` 是只有一项的列表（如 `[2]`）时，Paddle 报错。请直接传那个整数。'
      en: With a list of one as `padding`, such as `[2]`, Paddle raises an error. Pass the integer itself.
    if: isinstance(padding, (list, tuple)) and len(padding) == 1
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Pad([2])(image)
      paddle: result = paddle.vision.transforms.Pad([2])(image)
    remedy: result = paddle.vision.transforms.Pad(2)(image)
  - shared: image_fill_by_channel
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Pad(2, fill=[0.1, 0.2, 0.3])(image)
      paddle: result = paddle.vision.transforms.Pad(2, fill=[0.1, 0.2, 0.3])(image)
    remedy: result = paddle.concat([paddle.vision.transforms.pad(one[None], 2, fill) for one, fill in zip(image, [0.1, 0.2, 0.3])])
