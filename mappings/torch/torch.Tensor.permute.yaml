api: torch.Tensor.permute
description:
  zh: 按给定的顺序重排所有维度；结果是视图。
  en: Reorders all the dimensions; the result is a view.
signature: (*dims)
paddle:
  api: paddle.Tensor.permute
  signature: (dims)
params:
  - torch: dims
    paddle: dims
    note:
      zh: 结果的各维依次取自输入的哪一维。
      en: For each dimension of the result, the input dimension that it comes from.
examples:
  - note:
      zh: Paddle 同样接受逐个列出的整数。
      en: Paddle also takes the integers one by one.
    setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.permute(2, 0, 1)
    paddle: result = x.permute(2, 0, 1)
older:
  - paddle:
      api: paddle.Tensor.transpose
      signature: (perm, name=None)
    params:
      - torch: '*dims'
        paddle: perm
        convert: dims
probe:
  calls:
    - sample(2, 3).permute([1, 0])
    - sample(2, 1, 3).permute([2, 0, 1])
alternatives:
  - api: paddle.Tensor.transpose
    note:
      zh: 传入完整的维度列表 `perm` 时作用相同。
      en: Does the same when given the full list of dimensions as `perm`.
