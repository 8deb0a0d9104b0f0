api: torchvision.transforms.v2.functional.pad
description:
  zh: 在图像四周加边。
  en: Adds a border around an image.
signature: (inpt, padding, fill=None, padding_mode='constant')
paddle:
  api: paddle.vision.transforms.pad
  signature: (img, padding, fill=0, padding_mode='constant')
params:
  - torch: inpt
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: padding
    paddle: padding
    note:
      zh: 加宽的像素数：一个数、`(左右, 上下)` 或 `(左, 上, 右, 下)`。
      en: 'The pixels to add: one number, `(sides, top and bottom)` or `(left, top, right, bottom)`.'
  - torch: fill
    paddle: fill
    note:
      zh: 原图之外的像素取的值；Paddle 不接受显式传入的 `None`。
      en: The value of pixels that lie outside the original. Paddle refuses an explicit `None`.
    same_default: true
  - torch: padding_mode
    paddle: padding_mode
    note:
      zh: 新像素的来源：常数、边缘或镜像。
      en: 'Where new pixels come from: a constant, the edge or a mirror image.'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.pad(image, (0, 0, 2, 1))
    paddle: result = paddle.vision.transforms.pad(image, (0, 0, 2, 1))
caveats:
  - if: padding_mode != 'constant'
    inputs: [batched]
    note:
      zh: 对一批图像（四维张量）做镜像或边缘填充时，Paddle 报错。
      en: On a batch of images (a 4-D tensor), Paddle raises an error unless the padding is constant.
    fix: {call: pad_image_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.pad(image, (0, 0, 2, 1), padding_mode='edge')
      paddle: result = paddle.vision.transforms.pad(image, (0, 0, 2, 1), padding_mode='edge')
  - shared: image_fill_is_red
    fix: {call: pad_image_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.functional.pad(image, 2, fill=255)
      paddle: result = paddle.vision.transforms.pad(image, 2, fill=255)
  - shared: image_uint8
    fix: {call: pad_image_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.functional.pad(image, 2)
      paddle: result = paddle.vision.transforms.pad(image, 2)
  - shared: image_symmetric_padding
    fix: {call: pad_image_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.pad(image, 2, padding_mode='symmetric')
      paddle: result = paddle.vision.transforms.pad(image, 2, padding_mode='symmetric')
  - shared: image_size_in_list
    if: isinstance(padding, (list, tuple)) and len(padding) == 1
    note:
      zh: '`padding` 是只有一项的列表（如 `[2]`）时，Paddle 报错。'
      en: With a list of one as `padding`, such as `[2]`, Paddle raises an error.
    fix: {arguments: {padding: 'padding[0]'}}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.functional.pad(image, [2])
      paddle: result = paddle.vision.transforms.pad(image, [2])
  - shared: image_fill_by_channel
    fix: {call: pad_image_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.pad(image, 2, fill=[0.1, 0.2, 0.3])
      paddle: result = paddle.vision.transforms.pad(image, 2, fill=[0.1, 0.2, 0.3])
  - shared: image_complex_padding
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.full((1, 2, 2), 1 + 2j)
      torch: result = torchvision.transforms.v2.functional.pad(image, 1, padding_mode='reflect')
      paddle: result = paddle.vision.transforms.pad(image, 1, padding_mode='reflect')
  - shared: image_negative_padding
    fix: {call: pad_image_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.functional.pad(image, -1, padding_mode='edge')
      paddle: result = paddle.vision.transforms.pad(image, -1, padding_mode='edge')
