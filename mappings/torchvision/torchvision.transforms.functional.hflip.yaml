api: torchvision.transforms.functional.hflip
description:
  zh: 左右翻转图像。
  en: Mirrors an image from left to right.
signature: (img)
paddle:
  api: paddle.vision.transforms.hflip
  signature: (img)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.hflip(image)
    paddle: result = paddle.vision.transforms.hflip(image)
caveats:
  - shared: image_uint8
    fix: {call: on_wide_integers(callee)}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.functional.hflip(image)
      paddle: result = paddle.vision.transforms.hflip(image)
