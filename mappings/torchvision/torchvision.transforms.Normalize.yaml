api: torchvision.transforms.Normalize
description:
  zh: 对图像逐通道减去均值，再除以标准差。
  en: Subtracts a mean from each channel of an image and divides by a standard deviation.
signature: (mean, std, inplace=False)
paddle:
  api: paddle.vision.transforms.Normalize
  signature: (mean=0.0, std=1.0, data_format='CHW', to_rgb=False, keys=None)
  url: search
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
    action: drop
    note:
      zh: 是否把结果写回输入；不写回时要使用返回值。
      en: Whether to overwrite the input; otherwise use the returned value.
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
  - setup: image = torch.rand(3, 4, 4)
    torch: |-
      from torchvision import transforms

      result = transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2])(image)
    paddle: |-
      from paddle.vision import transforms

      result = transforms.Normalize([0.5, 0.4, 0.3], [0.2, 0.2, 0.2])(image)
