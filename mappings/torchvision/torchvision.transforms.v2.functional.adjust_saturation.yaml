api: torchvision.transforms.v2.functional.adjust_saturation
description:
  zh: 调整图像的饱和度。
  en: Changes an image's saturation.
signature: (inpt, saturation_factor)
paddle:
  api: paddle.vision.transforms.functional.adjust_saturation
  signature: (img, saturation_factor)
params:
  - torch: inpt
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: saturation_factor
    paddle: saturation_factor
    note:
      zh: 0 得到黑白图，1 保持原样。
      en: 0 removes all colour, and 1 changes nothing.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.arange(576).reshape(12, 16, 3).astype('uint8') * 7 % 200)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.adjust_saturation(image, 0.25)
    paddle: result = paddle.vision.transforms.functional.adjust_saturation(image, 0.25)
caveats:
  - shared: image_uint8
    fix: {call: adjust_saturation_like_torch}
    example:
      setup: |-
        import torchvision.transforms.v2

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.v2.functional.adjust_saturation(image, 0.25)
      paddle: result = paddle.vision.transforms.functional.adjust_saturation(image, 0.25)
