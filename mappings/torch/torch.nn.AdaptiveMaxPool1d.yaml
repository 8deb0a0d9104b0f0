api: torch.nn.AdaptiveMaxPool1d
description:
  zh: 一维自适应最大池化层：不论输入多大，都池化到指定的尺寸。
  en: 'A 1-D adaptive max pooling layer: pools input of any size down to the given one.'
signature: (output_size, return_indices=False)
paddle:
  api: paddle.nn.AdaptiveMaxPool1d
  signature: (output_size, return_mask=False, name=None)
params:
  - torch: output_size
    paddle: output_size
  - torch: return_indices
    paddle: return_mask
    keyword_alias: true
older:
  - paddle:
      api: paddle.nn.AdaptiveMaxPool1D
caveats:
  - shared: int32_pool_indices
    example:
      setup: x = torch.randn(1, 1, 4)
      torch: |-
        values, indices = torch.nn.AdaptiveMaxPool1d(3, return_indices=True)(x)
        result = indices
      paddle: |-
        values, indices = paddle.nn.AdaptiveMaxPool1d(3, return_indices=True)(x)
        result = indices
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([1.0, float('nan')]).repeat(1, 1, 1)
      torch: result = torch.nn.AdaptiveMaxPool1d(1)(x)
      paddle: result = paddle.nn.AdaptiveMaxPool1d(1)(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.AdaptiveMaxPool1d(2)(x)
      paddle: result = paddle.nn.AdaptiveMaxPool1d(2)(x)
