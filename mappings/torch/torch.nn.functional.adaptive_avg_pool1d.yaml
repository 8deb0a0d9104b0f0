api: torch.nn.functional.adaptive_avg_pool1d
description:
  zh: 一维自适应平均池化：不论输入多大，都池化到指定的尺寸。
  en: '1-D adaptive average pooling: pools input of any size down to the given one.'
signature: (input, output_size)
paddle:
  api: paddle.nn.functional.adaptive_avg_pool1d
  signature: (x, output_size, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要池化的特征图，形状为 `(N, C, L)`。
      en: The feature maps to pool, of shape `(N, C, L)`.
  - torch: output_size
    paddle: output_size
caveats:
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.functional.adaptive_avg_pool1d(x, 2)
      paddle: result = paddle.nn.functional.adaptive_avg_pool1d(x, 2)
  - shared: long_total_drifts
    when: {device: cpu}
    fix: {}
    example:
      setup: x = torch.linspace(100, 101, 2_000_000).reshape(1, 1, -1)
      torch: result = torch.nn.functional.adaptive_avg_pool1d(x, 1)
      paddle: result = paddle.nn.functional.adaptive_avg_pool1d(x, 1)
