api: torchvision.transforms.functional.vflip
description:
  zh: 上下翻转图像。
  en: Turns an image upside down, as in a mirror.
signature: (img)
paddle:
  api: paddle.vision.transforms.vflip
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

      result = TF.vflip(image)
    paddle: result = paddle.vision.transforms.vflip(image)
caveats:
  - shared: image_uint8
    fix: {call: on_wide_integers(callee)}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.functional.vflip(image)
      paddle: result = paddle.vision.transforms.vflip(image)
