api: torchvision.transforms.functional.to_grayscale
description:
  zh: 把 PIL 图像变成灰度图。
  en: Turns a PIL image grey.
signature: (img, num_output_channels=1)
paddle:
  api: paddle.vision.transforms.to_grayscale
  signature: (img, num_output_channels=1)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像。
      en: A PIL image.
  - torch: num_output_channels
    paddle: num_output_channels
    note:
      zh: 结果的通道数，1 或 3。
      en: "The result's channels: 1 or 3."
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.to_grayscale(image, 3)
    paddle: result = paddle.vision.transforms.to_grayscale(image, 3)
