api: torch.nn.functional.fractional_max_pool3d_with_indices
description:
  zh: 三维分数最大池化，总是同时返回最大值的下标。
  en: 3-D fractional max pooling that always returns the indices of the maxima too.
signature: (input, kernel_size, output_size=None, output_ratio=None, return_indices=False, _random_samples=None)
headline: [output_size]
prose:
  zh: 它等于带 `return_indices=True` 的 `torch.nn.functional.fractional_max_pool3d`，那一页的注意事项同样适用。
  en: It is `torch.nn.functional.fractional_max_pool3d` with `return_indices=True`, and the caveats on that page apply.
examples:
  - setup: x = torch.randn(1, 1, 7, 7, 7)
    torch: |-
      samples = torch.full((1, 1, 3), 0.3)
      result = torch.nn.functional.fractional_max_pool3d_with_indices(x, 2, 4, _random_samples=samples)
    paddle: |-
      values, indices = paddle.nn.functional.fractional_max_pool3d(x, 4, 2, random_u=0.3, return_mask=True)
      result = values, indices.astype('int64')
