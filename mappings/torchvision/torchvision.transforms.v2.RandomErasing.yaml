api: torchvision.transforms.v2.RandomErasing
description:
  zh: 随机地抹去图像中的一个矩形。
  en: Blanks a rectangle of an image, at random.
signature: (p=0.5, scale=(0.02, 0.33), ratio=(0.3, 3.3), value=0.0, inplace=False)
paddle:
  api: paddle.vision.transforms.RandomErasing
  signature: (prob=0.5, scale=(0.02, 0.33), ratio=(0.3, 3.3), value=0, inplace=False, keys=None)
params:
  - torch: p
    paddle: prob
    note:
      zh: 执行这个变换的概率。
      en: The chance that the transform is applied.
  - torch: scale
    paddle: scale
    note:
      zh: 区域占原图面积的比例范围。
      en: The range of the region's share of the area.
  - torch: ratio
    paddle: ratio
    note:
      zh: 区域的高与宽之比的范围。
      en: The range of the region’s height over its width.
  - torch: value
    paddle: value
    note:
      zh: 填入的值；`'random'` 表示正态噪声。
      en: What fills the region; `'random'` gives normal noise.
  - torch: inplace
    paddle: inplace
    note:
      zh: 是否把结果写回输入。
      en: Whether the input is overwritten.
  - paddle: keys
    note:
      zh: 输入是元组时，各项分别是什么数据。
      en: What each item is, where the input is a tuple.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = (v2.RandomErasing(p=1.0, scale=(0.25, 0.25), ratio=(1.0, 1.0))(image) == 0).sum()
    paddle: result = (paddle.vision.transforms.RandomErasing(prob=1.0, scale=(0.25, 0.25), ratio=(1.0, 1.0))(image) == 0).sum()
caveats:
  - shared: image_seed
    example:
      setup: image = torch.rand(3, 12, 16)
      torch: |-
        from torchvision.transforms import v2

        def draw():
            torch.manual_seed(0)
            return [v2.RandomErasing(0.5)(image).tolist() for _ in range(30)]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [paddle.vision.transforms.RandomErasing(0.5)(image).tolist() for _ in range(30)]

        result = draw() == draw()
    remedy: |-
      import random

      def draw():
          random.seed(0)
          np.random.seed(0)
          return [paddle.vision.transforms.RandomErasing(0.5)(image).tolist() for _ in range(30)]

      result = draw() == draw()
  - shared: image_erase_needs_rgb
    fix: {result: through_tensor(result)}
    example:
      setup: |-
        import torchvision.transforms.v2
        from PIL import Image

        image = Image.fromarray(np.arange(192).reshape(12, 16).astype('uint8'))
      torch: result = np.array(torchvision.transforms.v2.RandomErasing(p=1.0)(image)).shape
      paddle: result = np.array(paddle.vision.transforms.RandomErasing(prob=1.0)(image)).shape
