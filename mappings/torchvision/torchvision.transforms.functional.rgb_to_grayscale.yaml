api: torchvision.transforms.functional.rgb_to_grayscale
description:
  zh: 把彩色图像变成灰度图。
  en: Turns a colour image grey.
signature: (img, num_output_channels=1)
paddle:
  api: paddle.vision.transforms.to_grayscale
  signature: (img, num_output_channels=1)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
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

      result = TF.rgb_to_grayscale(image, 3)
    paddle: result = paddle.vision.transforms.to_grayscale(image, 3)
caveats:
  - shared: image_grey_integers
    fix: {call: grayscale_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[90]], [[60]], [[30]]], dtype=torch.int32)
      torch: result = torchvision.transforms.functional.rgb_to_grayscale(image)
      paddle: result = paddle.vision.transforms.to_grayscale(image)
  - if: num_output_channels == 3
    inputs: [not-rgb]
    note:
      zh: '`num_output_channels=3` 而输入是单通道张量时，Paddle 返回三个通道，torchvision 仍返回一个。'
      en: With `num_output_channels=3` and a tensor of one channel, Paddle returns three channels, where torchvision keeps one.
    fix: {call: skipping_grey_tensors(callee)}
    example:
      setup: |-
        import torchvision

        image = torch.rand(1, 12, 16)
      torch: result = torchvision.transforms.functional.rgb_to_grayscale(image, 3)
      paddle: result = paddle.vision.transforms.to_grayscale(image, 3)
  - shared: image_grey_dimmed
    fix: {call: grayscale_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.ones(1, 2, 2, dtype=torch.float64)
      torch: result = torchvision.transforms.functional.rgb_to_grayscale(image)
      paddle: result = paddle.vision.transforms.to_grayscale(image)
