api: torchvision.transforms.Lambda
description:
  zh: 把一个函数当作变换。
  en: Uses a function as a transform.
signature: (lambd)
recipe: lambd
prose:
  zh: Paddle 的 `Compose` 直接接受函数，去掉这层包装即可。
  en: Paddle’s `Compose` takes the function itself, so drop the wrapper.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      transform = transforms.Compose([transforms.Lambda(lambda x: x * 2)])
      result = transform(image)
    paddle: |-
      transform = paddle.vision.transforms.Compose([lambda x: x * 2])
      result = transform(image)
