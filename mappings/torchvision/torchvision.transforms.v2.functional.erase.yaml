api: torchvision.transforms.v2.functional.erase
description:
  zh: 用给定的值覆盖图像的一块。
  en: Overwrites a region of an image with given values.
signature: (inpt, i, j, h, w, v, inplace=False)
paddle:
  api: paddle.vision.transforms.erase
  signature: (img, i, j, h, w, v, inplace=False)
params:
  - torch: inpt
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: i
    paddle: i
    note:
      zh: 区域最上一行的位置。
      en: The region's first row.
  - torch: j
    paddle: j
    note:
      zh: 区域最左一列的位置。
      en: The region's first column.
  - torch: h
    paddle: h
    note:
      zh: 区域的行数。
      en: The region's number of rows.
  - torch: w
    paddle: w
    note:
      zh: 区域的列数。
      en: The region's number of columns.
  - torch: v
    paddle: v
    note:
      zh: 写入该区域的值。
      en: What is written into the region.
  - torch: inplace
    paddle: inplace
    note:
      zh: 是否把结果写回输入。
      en: Whether the input is overwritten.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.erase(image, 1, 2, 3, 4, torch.zeros(3, 1, 1))
    paddle: result = paddle.vision.transforms.erase(image, 1, 2, 3, 4, paddle.zeros(3, 1, 1))
caveats:
  - shared: image_erase_needs_rgb
    if: not torch.is_tensor(inpt)
    fix: {call: through_tensor(callee)}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(192).reshape(12, 16).astype('uint8'))
      torch: result = np.array(torchvision.transforms.v2.functional.erase(image, 1, 2, 3, 4, torch.tensor(0.0))) == 0
      paddle: result = np.array(paddle.vision.transforms.erase(image, 1, 2, 3, 4, paddle.tensor(0.0))) == 0
