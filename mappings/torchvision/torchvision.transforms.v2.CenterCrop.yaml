api: torchvision.transforms.v2.CenterCrop
description:
  zh: 取出图像正中的一块。
  en: Cuts out the middle of an image.
signature: (size)
paddle:
  api: paddle.vision.transforms.CenterCrop
  signature: (size, keys=None)
params:
  - torch: size
    paddle: size
    note:
      zh: 结果的 `(高, 宽)`；一个整数表示正方形。
      en: The result's `(height, width)`; one integer gives a square.
  - paddle: keys
    note:
      zh: 输入是元组时，各项分别是什么数据。
      en: What each item is, where the input is a tuple.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.CenterCrop(8)(image)
    paddle: result = paddle.vision.transforms.CenterCrop(8)(image)
caveats:
  - inputs: [image-tensor, pil]
    note:
      zh: 图像比要求的小时，Paddle 对张量不补零，悄悄返回更小的结果；PIL 图像会补零，但位置可能差一个像素。
      en: Where the image is smaller than the crop, Paddle does not pad a tensor, and silently returns a smaller one; a PIL image is padded, but may sit one pixel off.
    fix: {call: CenterCropLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 4, 16)
      torch: result = torchvision.transforms.v2.CenterCrop(8)(image)
      paddle: result = paddle.vision.transforms.CenterCrop(8)(image)
  - shared: image_batch_cropped
    fix: {call: CenterCropLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.v2.CenterCrop(8)(image)
      paddle: result = paddle.vision.transforms.CenterCrop(8)(image)
  - shared: image_size_in_list
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.CenterCrop([8])(image)
      paddle: result = paddle.vision.transforms.CenterCrop([8])(image)
