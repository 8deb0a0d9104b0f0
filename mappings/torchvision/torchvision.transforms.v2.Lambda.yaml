api: torchvision.transforms.v2.Lambda
description:
  zh: 把一个函数当作变换；Paddle 的 `Compose` 直接接受函数。
  en: Uses a function as a transform. Paddle’s `Compose` takes the function itself.
signature: (lambd, *types)
recipe: lambd
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.Lambda(lambda x: x * 2)(image)
    paddle: |-
      transform = lambda x: x * 2
      result = transform(image)
