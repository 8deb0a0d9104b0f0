api: torch.permute
description:
  zh: 按给定的顺序重排所有维度；结果是视图。
  en: Reorders all the dimensions; the result is a view.
signature: (input, dims)
paddle:
  api: paddle.permute
  signature: (input, dims)
params:
  - torch: input
    paddle: input
    note:
      zh: 要调整维度顺序的 Tensor。
      en: The tensor whose dimensions are reordered.
  - torch: dims
    paddle: dims
    note:
      zh: 结果的各维依次取自输入的哪一维。
      en: For each dimension of the result, the input dimension that it comes from.
examples:
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = torch.permute(x, (2, 0, 1))
    paddle: result = paddle.permute(x, (2, 0, 1))
older:
  - paddle:
      api: paddle.transpose
      signature: (x, perm, name=None)
    params:
      - torch: input
        paddle: x
      - torch: dims
        paddle: perm
probe:
  calls:
    - torch.permute(sample(2, 3), [1, 0])
    - torch.permute(sample(2, 1, 3), [2, 0, 1])
alternatives:
  - api: paddle.transpose
    note:
      zh: 传入完整的维度列表 `perm` 时作用相同。
      en: Does the same when given the full list of dimensions as `perm`.
