api: torchvision.transforms.Normalize
description:
  zh: 对图像逐通道减去均值，再除以标准差。
  en: Subtracts a mean from each channel of an image and divides by a standard deviation.
signature: (mean, std, inplace=False)
paddle:
  api: paddle.vision.transforms.Normalize
  signature: (mean=0.0, std=1.0, data_format='CHW', to_rgb=False, keys=None)
params:
  - torch: mean
    paddle: mean
    note:
      zh: 各通道的均值。
      en: Each channel's mean.
  - torch: std
    paddle: std
    note:
      zh: 各通道的标准差。
      en: Each channel's standard deviation.
  - torch: inplace
    note:
      zh: 是否把结果写回输入，不影响返回值。
      en: Whether the input is overwritten; the returned value is the same.
    action: drop
  - paddle: data_format
    note:
      zh: 通道维的位置，`'CHW'` 或 `'HWC'`。
      en: "Where the channels are: `'CHW'` or `'HWC'`."
  - paddle: to_rgb
    note:
      zh: 是否先把 BGR 转成 RGB。
      en: Whether to turn BGR into RGB first.
  - paddle: keys
    note:
      zh: 输入是元组时，各项分别是什么数据。
      en: What each item is, where the input is a tuple.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2])(image)
    paddle: result = paddle.vision.transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2])(image)
caveats:
  - shared: image_normalize_number
    example:
      setup: |-
        import torchvision

        image = torch.rand(1, 12, 16)
      torch: result = torchvision.transforms.Normalize(0.5, 0.5)(image)
      paddle: result = paddle.vision.transforms.Normalize(0.5, 0.5)(image)
  - shared: image_normalize_integers
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.Normalize([0, 0, 0], [2, 2, 2])(image)
      paddle: result = paddle.vision.transforms.Normalize([0, 0, 0], [2, 2, 2])(image)
  - shared: image_normalize_half
    fix: {call: NormalizeLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 4, 4).half()
      torch: result = torchvision.transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2])(image).dtype == torch.float16
      paddle: result = paddle.vision.transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2])(image).dtype == paddle.float16
  - shared: image_normalize_array
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
        mean = np.array([0.5, 0.4, 0.3])
      torch: result = torchvision.transforms.Normalize(mean, [0.2] * 3)(image)
      paddle: result = paddle.vision.transforms.Normalize(mean, [0.2] * 3)(image)
  - shared: image_normalize_double
    fix: {call: NormalizeLikeTorch}
    example:
      setup: |-
        import torchvision

        image = torch.full((1, 2, 2), 0.1, dtype=torch.float64)
      torch: result = torchvision.transforms.Normalize([0.1], [1e-06])(image)
      paddle: result = paddle.vision.transforms.Normalize([0.1], [1e-06])(image)
  - shared: image_not_overwritten
    fix: {result: overwriting_image(result)}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: |-
        torchvision.transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2], inplace=True)(image)
        result = image
      paddle: |-
        paddle.vision.transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2])(image)
        result = image
