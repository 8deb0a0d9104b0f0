api: torchvision.transforms.v2.Grayscale
description:
  zh: 把彩色图像变成灰度图。
  en: Turns a colour image grey.
signature: (num_output_channels=1)
paddle:
  api: paddle.vision.transforms.Grayscale
  signature: (num_output_channels=1, keys=None)
params:
  - torch: num_output_channels
    paddle: num_output_channels
    note:
      zh: 结果的通道数，1 或 3。
      en: "The result's channels: 1 or 3."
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

      result = v2.Grayscale(3)(image)
    paddle: result = paddle.vision.transforms.Grayscale(3)(image)
caveats:
  - shared: image_uint8
    example:
      setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Grayscale(1)(image)
      paddle: result = paddle.vision.transforms.Grayscale(1)(image)
    remedy: result = paddle.vision.transforms.Grayscale(1)(image.astype('float32')).astype('uint8')
