api: torch.nn.ConvTranspose1d.out_channels
description:
  zh: 输出的通道数。
  en: How many channels the output has.
paddle:
  api: paddle.nn.Conv1DTranspose._out_channels
examples:
  - torch: |-
      layer = torch.nn.ConvTranspose1d(4, 6, 3)
      result = layer.out_channels
    paddle: |-
      layer = paddle.nn.Conv1DTranspose(4, 6, 3)
      result = layer._out_channels
