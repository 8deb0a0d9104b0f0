api: torch.nn.functional.conv_tbc
description:
  zh: 对按（时间，批量，通道）排列的序列做一维卷积。
  en: Applies a 1-D convolution to a sequence laid out as time, batch, channel.
signature: (input, weight, bias, pad=0)
recipe: paddle.nn.functional.conv1d(input.transpose([1, 2, 0]), weight.transpose([2, 1, 0]), bias, padding=pad).transpose([2, 0, 1])
examples:
  - setup: x, weight, bias = torch.randn(5, 2, 3), torch.randn(3, 3, 4), torch.randn(4)
    torch: result = torch.nn.functional.conv_tbc(x, weight, bias, 1)
    paddle: |-
      y = paddle.nn.functional.conv1d(x.transpose([1, 2, 0]), weight.transpose([2, 1, 0]), bias, padding=1)
      result = y.transpose([2, 0, 1])
