api: torchvision.transforms.v2.functional.vertical_flip
description:
  zh: 上下翻转图像。
  en: Turns an image upside down, as in a mirror.
signature: (inpt)
paddle:
  api: paddle.vision.transforms.vflip
  signature: (img)
params:
  - torch: inpt
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.vertical_flip(image)
    paddle: result = paddle.vision.transforms.vflip(image)
caveats:
  - shared: image_uint8
    fix: {call: on_wide_integers(callee)}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.functional.vertical_flip(image)
      paddle: result = paddle.vision.transforms.vflip(image)
