api: torchvision.transforms.v2.Compose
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
      from torchvision.transforms import v2

      transform = v2.Compose([
          v2.Resize(8),
          v2.CenterCrop(6),
          v2.ToTensor(),
          v2.Normalize([0.5] * 3, [0.2] * 3),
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
caveats:
  - inputs: [called-with-options]
    note:
      zh: 写成 `transform(image, target)` 时，Paddle 报错：它只接受一个参数，也不变换框和掩码。请单独传入图像；几何变换改用函数形式，以相同的参数分别处理各项。
      en: 'Called as `transform(image, target)`, Paddle raises an error: it takes one argument, and moves neither boxes nor masks. Pass the image alone; for a change of geometry, call the function on each with the same arguments.'
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        result = v2.Compose([v2.CenterCrop(6)])(image, 3)
      paddle: result = paddle.vision.transforms.Compose([paddle.vision.transforms.CenterCrop(6)])(image, 3)
    remedy: result = paddle.vision.transforms.Compose([paddle.vision.transforms.CenterCrop(6)])(image), 3
