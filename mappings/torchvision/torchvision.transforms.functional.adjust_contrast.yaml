api: torchvision.transforms.functional.adjust_contrast
description:
  zh: 调整图像的对比度。
  en: Changes an image's contrast.
signature: (img, contrast_factor)
paddle:
  api: paddle.vision.transforms.adjust_contrast
  signature: (img, contrast_factor)
params:
  - torch: img
    paddle: img
    note:
      zh: PIL 图像，或通道在前的张量。
      en: A PIL image, or a tensor with its channels first.
  - torch: contrast_factor
    paddle: contrast_factor
    note:
      zh: 0 得到均匀的灰色，1 保持原样。
      en: 0 gives a flat grey, and 1 changes nothing.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.adjust_contrast(image, 0.25)
    paddle: result = paddle.vision.transforms.adjust_contrast(image, 0.25)
caveats:
  - shared: image_uint8
    fix: {call: adjust_contrast_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(12, dtype='uint8').reshape(1, 3, 4) * 20)
      torch: result = torchvision.transforms.functional.adjust_contrast(image, 0.25)
      paddle: result = paddle.vision.transforms.adjust_contrast(image, 0.25)
