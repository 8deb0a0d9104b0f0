api: torch.nn.AdaptiveAvgPool2d
description:
  zh: 二维自适应平均池化层：不论输入多大，都池化到指定的尺寸。
  en: 'A 2-D adaptive average pooling layer: pools input of any size down to the given one.'
signature: (output_size)
paddle:
  api: paddle.nn.AdaptiveAvgPool2d
  signature: (output_size, data_format='NCHW', name=None)
params:
  - torch: output_size
    paddle: output_size
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.AdaptiveAvgPool2D
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.ones(2, 4, 4)
      torch: result = torch.nn.AdaptiveAvgPool2d(2)(x)
      paddle: result = paddle.nn.AdaptiveAvgPool2d(2)(x)
  - shared: long_total_drifts
    when: {device: cpu}
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000).reshape(1, 1, 2000, 1000)
      torch: result = torch.nn.AdaptiveAvgPool2d(1)(x)
      paddle: result = paddle.nn.AdaptiveAvgPool2D(1)(x)
