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
  - shared: image_grey_integers
    fix: {call: GrayscaleLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[90]], [[60]], [[30]]], dtype=torch.int32)
      torch: result = torchvision.transforms.Grayscale()(image)
      paddle: result = paddle.vision.transforms.Grayscale()(image)
  - if: num_output_channels == 3
    inputs: [not-rgb]
    note:
      zh: '`num_output_channels=3` 而输入是单通道张量时，Paddle 返回三个通道，torchvision 仍返回一个。'
      en: With `num_output_channels=3` and a tensor of one channel, Paddle returns three channels, where torchvision keeps one.
    fix: {result: skipping_grey_tensors(result)}
    example:
      setup: |-
        import torchvision

        image = torch.rand(1, 12, 16)
      torch: result = torchvision.transforms.Grayscale(3)(image)
      paddle: result = paddle.vision.transforms.Grayscale(3)(image)
  - shared: image_grey_dimmed
    fix: {call: GrayscaleLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.ones(1, 2, 2, dtype=torch.float64)
      torch: result = torchvision.transforms.Grayscale()(image)
      paddle: result = paddle.vision.transforms.Grayscale()(image)
