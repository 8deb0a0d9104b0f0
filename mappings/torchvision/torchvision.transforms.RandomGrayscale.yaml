api: torchvision.transforms.RandomGrayscale
description:
  zh: 以概率 `p` 把图像变成灰色，通道数不变。
  en: Turns an image grey and keeps its number of channels, with chance `p`.
signature: (p=0.1)
recipe: 'lambda image: grayscale_like_torch(image, image_shape(image)[0]) if np.random.rand() < p else image'
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.RandomGrayscale(p=1.0)(image)
    paddle: |-
      def random_grayscale(image, p=0.1):
          return paddle.vision.transforms.to_grayscale(image, 3) if np.random.rand() < p else image

      result = random_grayscale(image, p=1.0)
caveats:
  - inputs: [not-rgb]
    note:
      zh: '`to_grayscale(image, 3)` 总是给出三个通道，单通道的图像会因此改变形状。'
      en: '`to_grayscale(image, 3)` always gives three channels, so an image of one changes shape.'
    avoided: true
    example:
      setup: |-
        import torchvision

        image = torch.rand(1, 12, 16)
      torch: result = torchvision.transforms.RandomGrayscale(p=1.0)(image)
      paddle: |-
        transform = lambda image: paddle.vision.transforms.to_grayscale(image, 3) if np.random.rand() < 1.0 else image
        result = transform(image)
  - shared: image_uint8
    avoided: true
    example:
      setup: |-
        import torchvision

        image = torch.tensor(np.arange(576).reshape(3, 12, 16).astype('uint8') * 7)
      torch: result = torchvision.transforms.RandomGrayscale(p=1.0)(image)
      paddle: |-
        transform = lambda image: paddle.vision.transforms.to_grayscale(image, 3) if np.random.rand() < 1.0 else image
        result = transform(image)
