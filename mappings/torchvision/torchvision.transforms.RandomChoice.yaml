api: torchvision.transforms.RandomChoice
description:
  zh: 随机挑一个变换来执行。
  en: Applies one transform, picked at random.
signature: (transforms, p=None)
recipe: 'lambda image: transforms[np.random.choice(len(transforms), p=None if p is None else np.divide(p, sum(p)))](image)'
examples:
  - note:
      zh: '`p` 是各个变换的相对权重，示例中总是选中第二个；NumPy 要求它们的和为 1，所以先归一化。'
      en: '`p` holds the transforms’ relative weights, so the example always picks the second. NumPy needs them to sum to 1, hence the division.'
    setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomChoice([transforms.CenterCrop(6), transforms.Pad(1)], p=[0, 2])(image)
    paddle: |-
      def random_choice(image, steps, p=None):
          chances = None if p is None else np.divide(p, sum(p))
          return steps[np.random.choice(len(steps), p=chances)](image)

      steps = [paddle.vision.transforms.CenterCrop(6), paddle.vision.transforms.Pad(1)]
      result = random_choice(image, steps, p=[0, 2])
