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
  - shared: image_grey_integers
    fix: {call: GrayscaleLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor([[[90]], [[60]], [[30]]], dtype=torch.int32)
      torch: result = torchvision.transforms.v2.Grayscale()(image)
      paddle: result = paddle.vision.transforms.Grayscale()(image)
  - shared: image_grey_dimmed
    fix: {call: GrayscaleLikeTorch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.ones(1, 2, 2, dtype=torch.float64)
      torch: result = torchvision.transforms.v2.Grayscale()(image)
      paddle: result = paddle.vision.transforms.Grayscale()(image)
