api: torchvision.transforms.v2.functional.to_tensor
description:
  zh: 把图像变成通道在前的张量，8 位像素缩放到 0 至 1。
  en: Turns an image into a tensor with its channels first, scaling 8-bit pixels to between 0 and 1.
signature: (inpt)
paddle:
  api: paddle.vision.transforms.to_tensor
  signature: (pic, data_format='CHW')
params:
  - torch: inpt
    paddle: pic
    note:
      zh: PIL 图像，或通道在后的 NumPy 数组。
      en: A PIL image, or a NumPy array with its channels last.
  - paddle: data_format
    note:
      zh: 通道维的位置，`'CHW'` 或 `'HWC'`。
      en: "Where the channels are: `'CHW'` or `'HWC'`."
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.to_tensor(image)
    paddle: result = paddle.vision.transforms.to_tensor(image)
  - setup: image = np.arange(24, dtype='uint8').reshape(2, 4, 3)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.to_tensor(image)
    paddle: result = paddle.vision.transforms.to_tensor(image)
