api: torch.unique_consecutive
description:
  zh: 把连续重复的元素或切片合并成一个。
  en: Collapses each run of equal elements or slices into one.
signature: (input, return_inverse=False, return_counts=False, dim=None)
paddle:
  api: paddle.unique_consecutive
  signature: (x, return_inverse=False, return_counts=False, axis=None, dtype='int64', name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要去重的 Tensor。
      en: The tensor to remove repeats from.
  - torch: return_inverse
    paddle: return_inverse
    note:
      zh: 是否同时给出每个输入元素在结果中的位置。
      en: Whether to also give each input element's position in the result.
  - torch: return_counts
    paddle: return_counts
    note:
      zh: 是否同时给出每个结果元素出现的次数。
      en: Whether to also give how often each result element occurs.
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度比较整个切片；不指定时先展平。
      en: The dimension whose slices are compared; the tensor is flattened if left out.
  - paddle: dtype
    note:
      zh: 逆下标和计数采用的整数类型。
      en: The integer type of the inverse and the counts.
examples:
  - title:
      zh: 让逆下标与输入同形
      en: Giving the inverse the shape of the input
    setup: x = torch.tensor([[2, 2, 1], [1, 3, 3]])
    torch: |-
      values, inverse = torch.unique_consecutive(x, return_inverse=True)
      result = values, inverse
    paddle: |-
      values, inverse = paddle.unique_consecutive(x, return_inverse=True)
      result = values, inverse.reshape(x.shape)
caveats:
  - shared: flat_inverse
    example:
      setup: x = torch.tensor([[2, 2, 1], [1, 3, 3]])
      torch: result = torch.unique_consecutive(x, return_inverse=True)[1]
      paddle: result = paddle.unique_consecutive(x, return_inverse=True)[1]
  - shared: consecutive_nan
    example:
      setup: x = torch.tensor([math.nan])
      torch: result = torch.unique_consecutive(x)
      paddle: result = paddle.unique_consecutive(x)
