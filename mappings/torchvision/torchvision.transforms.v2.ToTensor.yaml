api: torchvision.transforms.v2.ToTensor
description:
  zh: 把图像变成通道在前的张量，8 位像素缩放到 0 至 1。
  en: Turns an image into a tensor with its channels first, scaling 8-bit pixels to between 0 and 1.
signature: ()
paddle:
  api: paddle.vision.transforms.ToTensor
  signature: (data_format='CHW', keys=None)
params:
  - paddle: data_format
    note:
      zh: 通道维的位置，`'CHW'` 或 `'HWC'`。
      en: "Where the channels are: `'CHW'` or `'HWC'`."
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

      result = v2.ToTensor()(image)
    paddle: result = paddle.vision.transforms.ToTensor()(image)
  - setup: image = np.arange(24, dtype='uint8').reshape(2, 4, 3)
    torch: |-
      from torchvision.transforms import v2

      result = v2.ToTensor()(image)
    paddle: result = paddle.vision.transforms.ToTensor()(image)
