api: torchvision.transforms.Grayscale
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
      from torchvision import transforms

      result = transforms.Grayscale(3)(image)
    paddle: result = paddle.vision.transforms.Grayscale(3)(image)
caveats:
  - shared: image_uint8
    example:
      setup: image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: |-
        from torchvision import transforms

        result = transforms.Grayscale(1)(image)
      paddle: result = paddle.vision.transforms.Grayscale(1)(image)
    remedy: result = paddle.vision.transforms.Grayscale(1)(image.astype('float32')).astype('uint8')
  - if: num_output_channels == 3
    inputs: [not-rgb]
    note:
      zh: '`num_output_channels=3` 而输入是单通道张量时，Paddle 返回三个通道，torchvision 仍返回一个。对已是灰度的图像跳过这一步即可。'
      en: With `num_output_channels=3` and a tensor of one channel, Paddle returns three channels, where torchvision keeps one. Skip the step for an image that is already grey.
    example:
      setup: image = torch.rand(1, 12, 16)
      torch: |-
        from torchvision import transforms

        result = transforms.Grayscale(3)(image)
      paddle: result = paddle.vision.transforms.Grayscale(3)(image)
    remedy: result = image
