api: torch.nn.functional.adaptive_avg_pool2d
description:
  zh: 二维自适应平均池化：不论输入多大，都池化到指定的尺寸。
  en: '2-D adaptive average pooling: pools input of any size down to the given one.'
signature: (input, output_size)
paddle:
  api: paddle.nn.functional.adaptive_avg_pool2d
  signature: (x, output_size, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要池化的特征图，形状为 `(N, C, H, W)`。
      en: The feature maps to pool, of shape `(N, C, H, W)`.
  - torch: output_size
    paddle: output_size
  - paddle: data_format
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=3)
    example:
      setup: x = torch.ones(2, 4, 4)
      torch: result = torch.nn.functional.adaptive_avg_pool2d(x, 2)
      paddle: result = paddle.nn.functional.adaptive_avg_pool2d(x, 2)
  - shared: long_total_drifts
    when: {device: cpu}
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000).reshape(1, 1, 2000, 1000)
      torch: result = torch.nn.functional.adaptive_avg_pool2d(x, 1)
      paddle: result = paddle.nn.functional.adaptive_avg_pool2d(x, 1)
