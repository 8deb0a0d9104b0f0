api: torch.nn.Dropout.p
description:
  zh: 每个元素被丢弃的概率。
  en: The probability that an element is dropped.
paddle:
  api: paddle.nn.Dropout.p
examples:
  - torch: |-
      layer = torch.nn.Dropout(0.25)
      result = layer.p
    paddle: |-
      layer = paddle.nn.Dropout(0.25)
      result = layer.p
