api: torchvision.transforms.functional.pad
description:
  zh: 在图像四周加边。
  en: Adds a border around an image.
signature: (img, padding, fill=0, padding_mode='constant')
paddle:
  api: paddle.vision.transforms.pad
  signature: (img, padding, fill=0, padding_mode='constant')
params:
  - torch: img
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
      zh: 原图之外的像素取的值。
      en: The value of pixels that lie outside the original.
  - torch: padding_mode
    paddle: padding_mode
    note:
      zh: 新像素的来源：常数、边缘或镜像。
      en: 'Where new pixels come from: a constant, the edge or a mirror image.'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.pad(image, (0, 0, 2, 1))
    paddle: result = paddle.vision.transforms.pad(image, (0, 0, 2, 1))
caveats:
  - if: padding_mode != 'constant'
    inputs: [batched]
    note:
      zh: 对一批图像（四维张量）做镜像或边缘填充时，Paddle 报错。改用 `paddle.nn.functional.pad`，它的顺序是左、右、上、下。
      en: On a batch of images (a 4-D tensor), Paddle raises an error unless the padding is constant. Use `paddle.nn.functional.pad`, whose order is left, right, top, bottom.
    example:
      setup: image = torch.rand(2, 3, 12, 16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.pad(image, (0, 0, 2, 1), padding_mode='edge')
      paddle: result = paddle.vision.transforms.pad(image, (0, 0, 2, 1), padding_mode='edge')
    remedy: result = paddle.nn.functional.pad(image, [0, 2, 0, 1], mode='replicate')
  - shared: image_fill_is_red
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.pad(image, 2, fill=255)
      paddle: result = paddle.vision.transforms.pad(image, 2, fill=255)
    remedy: result = paddle.vision.transforms.pad(image, 2, fill=(255, 255, 255))
  - shared: image_uint8
    example:
      setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.pad(image, 2)
      paddle: result = paddle.vision.transforms.pad(image, 2)
    remedy: result = paddle.vision.transforms.pad(image.astype('float32'), 2).astype('uint8')
  - shared: image_symmetric_padding
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import functional as TF

        result = TF.pad(image, 2, padding_mode='symmetric')
      paddle: result = paddle.vision.transforms.pad(image, 2, padding_mode='symmetric')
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
        from torchvision.transforms import functional as TF

        result = TF.pad(image, [2])
      paddle: result = paddle.vision.transforms.pad(image, [2])
    remedy: result = paddle.vision.transforms.pad(image, 2)
