api: torch.nn.functional.adaptive_max_pool3d_with_indices
description:
  zh: 三维自适应最大池化，总是同时返回最大值和它们的位置。
  en: 3-D adaptive max pooling that always returns both the maxima and their positions.
signature: (input, output_size, return_indices=False)
paddle:
  api: paddle.nn.functional.adaptive_max_pool3d
  signature: (x, output_size, return_mask=False, name=None)
recipe: "(lambda values, indices: (values, indices.astype('int64')))(*paddle.nn.functional.adaptive_max_pool3d(input, output_size, return_mask=True))"
composite: true
prose:
  zh: Paddle 要传入 `return_mask=True` 才返回位置；位置的类型是 int32，而 PyTorch 的是 int64。PyTorch 在这里不理会 `return_indices`，可以删去。
  en: Paddle returns the positions only with `return_mask=True`, and as int32 where PyTorch's are int64. PyTorch ignores `return_indices` here, so it can go.
examples:
  - setup: x = torch.randn(1, 1, 4, 4, 4)
    torch: result = torch.nn.functional.adaptive_max_pool3d_with_indices(x, 2)
    paddle: |-
      values, indices = paddle.nn.functional.adaptive_max_pool3d(x, 2, return_mask=True)
      result = values, indices.astype('int64')
