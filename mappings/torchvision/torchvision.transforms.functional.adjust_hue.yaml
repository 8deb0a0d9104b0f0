api: torchvision.transforms.functional.adjust_hue
description:
  zh: 调整图像的色相。
  en: Changes an image's hue.
signature: (img, hue_factor)
paddle:
  api: paddle.vision.transforms.adjust_hue
  signature: (img, hue_factor)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: hue_factor
    paddle: hue_factor
    note:
      zh: 色相转过的圈数，取 -0.5 到 0.5。
      en: The turn of the colour wheel, from -0.5 to 0.5.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.adjust_hue(image, 0.25)
    paddle: result = paddle.vision.transforms.adjust_hue(image, 0.25)
caveats:
  - shared: image_uint8
    note:
      zh: 输入是 `uint8` 张量时，Paddle 的像素值可能与 torchvision 相差 1。
      en: On a `uint8` tensor, Paddle’s pixels can be off by 1.
    fix: {call: adjust_hue_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor([[[0]], [[5]], [[10]]], dtype=torch.uint8)
      torch: result = torchvision.transforms.functional.adjust_hue(image, 0.25)
      paddle: result = paddle.vision.transforms.adjust_hue(image, 0.25)
  - shared: image_double_hue
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 4, 4, dtype=torch.float64)
      torch: result = (torchvision.transforms.functional.adjust_hue(image, 0.25) * 1e9).long()
      paddle: result = (paddle.vision.transforms.adjust_hue(image, 0.25) * 1e9).astype('int64')
