api: torchvision.transforms.v2.functional.center_crop
description:
  zh: 取出图像正中的一块。
  en: Cuts out the middle of an image.
signature: (inpt, output_size)
paddle:
  api: paddle.vision.transforms.center_crop
  signature: (img, output_size)
params:
  - torch: inpt
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: output_size
    paddle: output_size
    note:
      zh: 结果的 `(高, 宽)`；一个整数表示正方形。
      en: The result's `(height, width)`; one integer gives a square.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.center_crop(image, 8)
    paddle: result = paddle.vision.transforms.center_crop(image, 8)
caveats:
  - inputs: [image-tensor, pil]
    note:
      zh: 图像比要求的小时，Paddle 对张量不补零，悄悄返回更小的结果；PIL 图像会补零，但位置可能差一个像素。先加边再裁剪。
      en: Where the image is smaller than the crop, Paddle does not pad a tensor, and silently returns a smaller one; a PIL image is padded, but may sit one pixel off. Pad before cropping.
    example:
      setup: image = torch.rand(3, 4, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.center_crop(image, 8)
      paddle: result = paddle.vision.transforms.center_crop(image, 8)
    remedy: result = paddle.vision.transforms.center_crop(paddle.vision.transforms.pad(image, (0, 2)), 8)
  - shared: image_batch_cropped
    example:
      setup: image = torch.rand(2, 3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.center_crop(image, 8)
      paddle: result = paddle.vision.transforms.center_crop(image, 8)
    remedy: result = paddle.stack([paddle.vision.transforms.center_crop(one, 8) for one in image])
  - shared: image_size_in_list
    note:
      zh: '`output_size` 是只有一项的列表（如 `[224]`）时，Paddle 报错。请直接传那个整数。'
      en: With a list of one as `output_size`, such as `[224]`, Paddle raises an error. Pass the integer itself.
    if: isinstance(output_size, (list, tuple)) and len(output_size) == 1
    example:
      setup: |-
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: |-
        from torchvision.transforms import v2

        result = v2.functional.center_crop(image, [8])
      paddle: result = paddle.vision.transforms.center_crop(image, [8])
    remedy: result = paddle.vision.transforms.center_crop(image, 8)
