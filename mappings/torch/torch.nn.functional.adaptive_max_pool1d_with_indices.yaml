api: torch.nn.functional.adaptive_max_pool1d_with_indices
description:
  zh: 一维自适应最大池化，总是同时返回最大值和它们的位置。
  en: 1-D adaptive max pooling that always returns both the maxima and their positions.
signature: (input, output_size, return_indices=False)
paddle:
  api: paddle.nn.functional.adaptive_max_pool1d
  signature: (x, output_size, return_mask=False, name=None)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.adaptive_max_pool1d(input, output_size, return_mask=True))"
composite: true
prose:
  zh: 相当于以 `return_indices=True` 调用 `torch.nn.functional.adaptive_max_pool1d`。`paddle.nn.functional.adaptive_max_pool1d` 要传入 `return_mask=True` 才返回位置，且位置的类型是 int32。
  en: This is `torch.nn.functional.adaptive_max_pool1d` with `return_indices=True`. `paddle.nn.functional.adaptive_max_pool1d` returns the indices only if given `return_mask=True`, and they are int32.
examples:
  - setup: x = torch.randn(1, 1, 4)
    torch: result = torch.nn.functional.adaptive_max_pool1d_with_indices(x, 2)
    paddle: |-
      values, indices = paddle.nn.functional.adaptive_max_pool1d(x, 2, return_mask=True)
      result = values, indices.astype('int64')
