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
  - if: (np.array(output_size) > (inpt.shape[-2:] if torch.is_tensor(inpt) else inpt.size[::-1])).any()
    inputs: [image-tensor, pil]
    note:
      zh: 图像比要求的小时，Paddle 对张量不补零，悄悄返回更小的结果；PIL 图像会补零，但位置可能差一个像素。
      en: Where the image is smaller than the crop, Paddle does not pad a tensor, and silently returns a smaller one; a PIL image is padded, but may sit one pixel off.
    fix: {call: center_crop_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(3, 4, 16)
      torch: result = torchvision.transforms.v2.functional.center_crop(image, 8)
      paddle: result = paddle.vision.transforms.center_crop(image, 8)
  - shared: image_batch_cropped
    fix: {call: center_crop_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.rand(2, 3, 12, 16)
      torch: result = torchvision.transforms.v2.functional.center_crop(image, 8)
      paddle: result = paddle.vision.transforms.center_crop(image, 8)
  - shared: image_size_in_list
    if: isinstance(output_size, (list, tuple)) and len(output_size) == 1
    note:
      zh: '`output_size` 是只有一项的列表（如 `[224]`）时，Paddle 报错。'
      en: With a list of one as `output_size`, such as `[224]`, Paddle raises an error.
    fix: {arguments: {output_size: 'output_size[0]'}}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
      torch: result = torchvision.transforms.v2.functional.center_crop(image, [8])
      paddle: result = paddle.vision.transforms.center_crop(image, [8])
