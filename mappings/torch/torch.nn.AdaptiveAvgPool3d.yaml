api: torch.nn.AdaptiveAvgPool3d
description:
  zh: 三维自适应平均池化层：不论输入多大，都池化到指定的尺寸。
  en: 'A 3-D adaptive average pooling layer: pools input of any size down to the given one.'
signature: (output_size)
paddle:
  api: paddle.nn.AdaptiveAvgPool3d
  signature: (output_size, data_format='NCDHW', name=None)
params:
  - torch: output_size
    paddle: output_size
  - paddle: data_format
older:
  - paddle:
      api: paddle.nn.AdaptiveAvgPool3D
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=4)
    example:
      setup: x = torch.ones(2, 4, 4, 4)
      torch: result = torch.nn.AdaptiveAvgPool3d(2)(x)
      paddle: result = paddle.nn.AdaptiveAvgPool3d(2)(x)
  - shared: long_total_drifts
    when: {device: cpu}
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000).reshape(1, 1, 200, 100, 100)
      torch: result = torch.nn.AdaptiveAvgPool3d(1)(x)
      paddle: result = paddle.nn.AdaptiveAvgPool3D(1)(x)
