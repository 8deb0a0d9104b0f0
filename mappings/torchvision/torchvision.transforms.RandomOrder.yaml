api: torchvision.transforms.RandomOrder
description:
  zh: 按随机的顺序执行所有变换。
  en: Applies all the transforms, in a random order.
signature: (transforms)
recipe: 'lambda image: paddle.vision.transforms.Compose([transforms[place] for place in np.random.permutation(len(transforms))])(image)'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.RandomOrder([transforms.CenterCrop(6), transforms.Grayscale()])(image)
    paddle: |-
      def random_order(image, steps):
          for index in np.random.permutation(len(steps)):
              image = steps[index](image)
          return image

      steps = [paddle.vision.transforms.CenterCrop(6), paddle.vision.transforms.Grayscale()]
      result = random_order(image, steps)
