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
  - setup: image = torch.rand(3, 4, 4)
    torch: |-
      from torchvision import transforms

      pipeline = transforms.Compose([transforms.CenterCrop(2), transforms.Normalize([0.5] * 3, [0.2] * 3)])
      result = pipeline(image)
    paddle: |-
      from paddle.vision import transforms

      pipeline = transforms.Compose([transforms.CenterCrop(2), transforms.Normalize([0.5] * 3, [0.2] * 3)])
      result = pipeline(image)
