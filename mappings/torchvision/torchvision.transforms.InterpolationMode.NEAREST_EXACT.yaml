api: torchvision.transforms.InterpolationMode.NEAREST_EXACT
description:
  zh: 按像素中心取最近的像素，与 PIL 的做法相同。
  en: Takes the nearest pixel by its centre, as PIL does.
recipe: "'nearest'"
prose:
  zh: 输入是 PIL 图像时，Paddle 写成字符串 `'nearest'`。
  en: For a PIL image, write the string `'nearest'` in Paddle.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.NEAREST_EXACT)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'nearest')(image)
caveats:
  - inputs: [image-tensor]
    note:
      zh: 输入是张量时，Paddle 的 `'nearest'` 按像素的左上角取值，选中别的像素，且不报错。请对行和列分别用 `index_select` 取值，第 `i` 个下标是 `(i + 0.5) * 原长度 / 新长度` 的整数部分。
      en: "On a tensor, Paddle’s `'nearest'` goes by each pixel’s corner, and silently picks other pixels. Pick rows and columns with `index_select`: index `i` is the whole part of `(i + 0.5) * old_length / new_length`."
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision import transforms

        result = transforms.Resize((5, 7), transforms.InterpolationMode.NEAREST_EXACT)(image)
      paddle: result = paddle.vision.transforms.Resize((5, 7), 'nearest')(image)
    remedy: |-
      rows = ((paddle.arange(5.0) + 0.5) * 12 / 5).astype('int64')
      columns = ((paddle.arange(7.0) + 0.5) * 16 / 7).astype('int64')
      result = image.index_select(rows, -2).index_select(columns, -1)
