api: torchvision.transforms.v2.functional.rgb_to_grayscale
description:
  zh: 把彩色图像变成灰度图。
  en: Turns a colour image grey.
signature: (inpt, num_output_channels=1)
paddle:
  api: paddle.vision.transforms.to_grayscale
  signature: (img, num_output_channels=1)
params:
  - torch: inpt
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

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.rgb_to_grayscale(image, 3)
    paddle: result = paddle.vision.transforms.to_grayscale(image, 3)
caveats:
  - shared: image_grey_integers
    fix: {call: grayscale_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor([[[90]], [[60]], [[30]]], dtype=torch.int32)
      torch: result = torchvision.transforms.v2.functional.rgb_to_grayscale(image)
      paddle: result = paddle.vision.transforms.to_grayscale(image)
  - shared: image_grey_dimmed
    fix: {call: grayscale_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.ones(1, 2, 2, dtype=torch.float64)
      torch: result = torchvision.transforms.v2.functional.rgb_to_grayscale(image)
      paddle: result = paddle.vision.transforms.to_grayscale(image)
