api: torchvision.transforms.functional.normalize
description:
  zh: 对图像逐通道减去均值，再除以标准差。
  en: Subtracts a mean from each channel of an image and divides by a standard deviation.
signature: (tensor, mean, std, inplace=False)
paddle:
  api: paddle.vision.transforms.normalize
  signature: (img, mean, std, data_format='CHW', to_rgb=False)
params:
  - torch: tensor
    paddle: img
    note:
      zh: 通道在前的浮点图像。
      en: A floating-point image with its channels first.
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
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.normalize(image, [0.5, 0.4, 0.3], [0.2, 0.2, 0.2])
    paddle: result = paddle.vision.transforms.normalize(image, [0.5, 0.4, 0.3], [0.2, 0.2, 0.2])
caveats:
  - shared: image_normalize_integers
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: result = torchvision.transforms.functional.normalize(image, [0, 0, 0], [2, 2, 2])
      paddle: result = paddle.vision.transforms.normalize(image, [0, 0, 0], [2, 2, 2])
  - shared: image_normalize_half
    fix: {call: normalize_image_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 4, 4).half()
      torch: result = torchvision.transforms.functional.normalize(image, [0.5, 0.4, 0.3], [0.2, 0.2, 0.2]).dtype == torch.float16
      paddle: result = paddle.vision.transforms.normalize(image, [0.5, 0.4, 0.3], [0.2, 0.2, 0.2]).dtype == paddle.float16
  - shared: image_normalize_array
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
        mean = np.array([0.5, 0.4, 0.3])
      torch: result = torchvision.transforms.functional.normalize(image, mean, [0.2] * 3)
      paddle: result = paddle.vision.transforms.normalize(image, mean, [0.2] * 3)
  - shared: image_normalize_double
    fix: {call: normalize_image_like_torch}
    example:
      setup: |-
        import torchvision

        image = torch.full((1, 2, 2), 0.1, dtype=torch.float64)
      torch: result = torchvision.transforms.functional.normalize(image, [0.1], [1e-06])
      paddle: result = paddle.vision.transforms.normalize(image, [0.1], [1e-06])
  - shared: image_not_overwritten
    fix: {call: overwriting_image(callee)}
    example:
      setup: |-
        import torchvision

        image = torch.rand(3, 12, 16)
      torch: |-
        torchvision.transforms.functional.normalize(image, [0.5, 0.4, 0.3], [0.2, 0.2, 0.2], inplace=True)
        result = image
      paddle: |-
        paddle.vision.transforms.normalize(image, [0.5, 0.4, 0.3], [0.2, 0.2, 0.2])
        result = image
