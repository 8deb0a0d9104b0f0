api: torch.adaptive_max_pool1d
description:
  zh: 一维自适应最大池化，总是同时返回最大值和它们的位置。
  en: 1-D adaptive max pooling that always returns both the maxima and their positions.
signature: (input, output_size)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.adaptive_max_pool1d(input, output_size, return_mask=True))"
prose:
  zh: Paddle 要给 `paddle.nn.functional.adaptive_max_pool1d` 传入 `return_mask=True` 才返回位置；位置的类型是 int32，而 PyTorch 的是 int64。
  en: '`paddle.nn.functional.adaptive_max_pool1d` returns the positions only with `return_mask=True`, and as int32 where PyTorch''s are int64.'
examples:
  - setup: x = torch.randn(1, 1, 4)
    torch: result = torch.adaptive_max_pool1d(x, 2)
    paddle: |-
      values, indices = paddle.nn.functional.adaptive_max_pool1d(x, 2, return_mask=True)
      result = values, indices.astype('int64')
