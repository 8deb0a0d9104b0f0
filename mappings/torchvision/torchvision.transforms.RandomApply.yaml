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
      def random_apply(image, steps, p=0.5):
          return paddle.vision.transforms.Compose(steps)(image) if np.random.rand() < p else image

      result = random_apply(image, [paddle.vision.transforms.CenterCrop(6)], p=1.0)
