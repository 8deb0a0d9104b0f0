api: torch.nn.functional.adaptive_max_pool3d
description:
  zh: 三维自适应最大池化：不论输入多大，都池化到指定的尺寸。
  en: '3-D adaptive max pooling: pools input of any size down to the given one.'
signature: (input, output_size, return_indices=False)
paddle:
  api: paddle.nn.functional.adaptive_max_pool3d
  signature: (x, output_size, return_mask=False, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要池化的特征图，形状为 `(N, C, D, H, W)`。
      en: The feature maps to pool, of shape `(N, C, D, H, W)`.
  - torch: output_size
    paddle: output_size
  - torch: return_indices
    paddle: return_mask
    keyword_alias: true
caveats:
  - shared: int32_pool_indices
    example:
      setup: x = torch.randn(1, 1, 4, 4, 4)
      torch: |-
        values, indices = torch.nn.functional.adaptive_max_pool3d(x, 3, return_indices=True)
        result = indices
      paddle: |-
        values, indices = paddle.nn.functional.adaptive_max_pool3d(x, 3, return_indices=True)
        result = indices
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([1.0, float('nan')]).repeat(1, 1, 2, 2, 1)
      torch: result = torch.nn.functional.adaptive_max_pool3d(x, 1)
      paddle: result = paddle.nn.functional.adaptive_max_pool3d(x, 1)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=4)
    example:
      setup: x = torch.ones(2, 4, 4, 4)
      torch: result = torch.nn.functional.adaptive_max_pool3d(x, 2)
      paddle: result = paddle.nn.functional.adaptive_max_pool3d(x, 2)
