api: torchvision.transforms.RandomApply
description:
  zh: 以概率 `p` 执行一串变换。
  en: Applies a chain of transforms with chance `p`.
signature: (transforms, p=0.5)
recipe: 'lambda image: paddle.vision.transforms.Compose(transforms)(image) if np.random.rand() < p else image'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomApply([transforms.CenterCrop(6)], p=1.0)(image)
    paddle: |-
      transform = lambda image: paddle.vision.transforms.Compose([paddle.vision.transforms.CenterCrop(6)])(image) if np.random.rand() < 1.0 else image
      result = transform(image)
