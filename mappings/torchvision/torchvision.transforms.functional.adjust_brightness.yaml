api: torchvision.transforms.functional.adjust_brightness
description:
  zh: 调整图像的亮度。
  en: Changes an image's brightness.
signature: (img, brightness_factor)
paddle:
  api: paddle.vision.transforms.adjust_brightness
  signature: (img, brightness_factor)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: brightness_factor
    paddle: brightness_factor
    note:
      zh: 0 得到全黑，1 保持原样。
      en: 0 gives black, and 1 changes nothing.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.adjust_brightness(image, 0.25)
    paddle: result = paddle.vision.transforms.adjust_brightness(image, 0.25)
caveats:
  - shared: image_uint8
    fix: {call: adjust_brightness_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.functional.adjust_brightness(image, 0.25)
      paddle: result = paddle.vision.transforms.adjust_brightness(image, 0.25)
