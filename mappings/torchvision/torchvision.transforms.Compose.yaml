api: torchvision.transforms.Compose
description:
  zh: 把多个图像变换串成一个。
  en: Chains several image transforms into one.
signature: (transforms)
paddle:
  api: paddle.vision.transforms.Compose
  signature: (transforms)
params:
  - torch: transforms
    paddle: transforms
    note:
      zh: 依次执行的变换。
      en: The transforms to apply, in order.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      transform = transforms.Compose([
          transforms.Resize(8),
          transforms.CenterCrop(6),
          transforms.ToTensor(),
          transforms.Normalize([0.5] * 3, [0.2] * 3),
      ])
      result = transform(image)
    paddle: |-
      transform = paddle.vision.transforms.Compose([
          paddle.vision.transforms.Resize(8),
          paddle.vision.transforms.CenterCrop(6),
          paddle.vision.transforms.ToTensor(),
          paddle.vision.transforms.Normalize([0.5] * 3, [0.2] * 3),
      ])
      result = transform(image)
