api: torch.nn.Dropout.inplace
description:
  zh: 是否直接修改输入。
  en: Whether the input itself is changed.
paddle:
  api: paddle.nn.Dropout.inplace
examples:
  - torch: |-
      layer = torch.nn.Dropout(0.25)
      result = layer.inplace
    paddle: |-
      layer = paddle.nn.Dropout(0.25)
      result = layer.inplace
