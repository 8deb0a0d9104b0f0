api: torch.nn.ConvTranspose1d.in_channels
description:
  zh: 输入的通道数。
  en: How many channels the input has.
paddle:
  api: paddle.nn.Conv1DTranspose._in_channels
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose1d(4, 6, 3)
      result = layer.in_channels
    paddle: |-
      layer = paddle.nn.Conv1DTranspose(4, 6, 3)
      result = layer._in_channels
