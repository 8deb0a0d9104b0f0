api: torch.nn.functional.adaptive_max_pool3d_with_indices
description:
  zh: 三维自适应最大池化，总是同时返回最大值和它们的位置。
  en: 3-D adaptive max pooling that always returns both the maxima and their positions.
signature: (input, output_size, return_indices=False)
paddle:
  api: paddle.nn.functional.adaptive_max_pool3d
  signature: (x, output_size, return_mask=False, name=None)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.adaptive_max_pool3d(input, output_size, return_mask=True))"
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
    set: True
    differs: usage
    note:
      zh: 是否返回最大值的位置；PyTorch 在这里不理会它，总会返回，所以原来传的 `False` 也要改为 `True`。
      en: Whether the positions are returned; PyTorch ignores it here, and always returns them, so change a `False` to `True` too.
returns:
  action: rewrite
  note:
    zh: 两边都返回最大值和位置，但位置在 PyTorch 中是 int64，在 Paddle 中是 int32。
    en: Both return the maxima and their positions, but the positions are int64 in PyTorch and int32 in Paddle.
examples:
  - for: [return_indices, returns]
    setup: x = torch.randn(1, 1, 4, 4, 4)
    torch: result = torch.nn.functional.adaptive_max_pool3d_with_indices(x, 2)
    paddle: |-
      values, indices = paddle.nn.functional.adaptive_max_pool3d(x, 2, return_mask=True)
      result = values, indices.astype('int64')
caveats:
  - shared: max_pool_of_nan
    example:
      setup: x = torch.tensor([1.0, float('nan')]).repeat(1, 1, 2, 2, 1)
      torch: result = torch.nn.functional.adaptive_max_pool3d_with_indices(x, 1)
      paddle: |-
        values, indices = paddle.nn.functional.adaptive_max_pool3d(x, 1, return_mask=True)
        result = values, indices.astype('int64')
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=4)
    example:
      setup: x = torch.randn(2, 4, 4, 4)
      torch: result = torch.nn.functional.adaptive_max_pool3d_with_indices(x, 1)
      paddle: result = paddle.nn.functional.adaptive_max_pool3d(x, 1, return_mask=True)
