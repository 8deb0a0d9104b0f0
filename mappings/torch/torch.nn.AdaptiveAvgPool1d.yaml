api: torch.nn.AdaptiveAvgPool1d
description:
  zh: 一维自适应平均池化层：不论输入多大，都池化到指定的尺寸。
  en: 'A 1-D adaptive average pooling layer: pools input of any size down to the given one.'
signature: (output_size)
paddle:
  api: paddle.nn.AdaptiveAvgPool1d
  signature: (output_size, name=None)
params:
  - torch: output_size
    paddle: output_size
older:
  - paddle:
      api: paddle.nn.AdaptiveAvgPool1D
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.AdaptiveAvgPool1d(2)(x)
      paddle: result = paddle.nn.AdaptiveAvgPool1d(2)(x)
  - shared: long_total_drifts
    when: {device: cpu}
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000).reshape(1, 1, -1)
      torch: result = torch.nn.AdaptiveAvgPool1d(1)(x)
      paddle: result = paddle.nn.AdaptiveAvgPool1D(1)(x)
