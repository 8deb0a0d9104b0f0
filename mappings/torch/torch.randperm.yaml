api: torch.randperm
description:
  zh: 给出 0 到 `n - 1` 的一个随机排列。
  en: Gives a random permutation of 0 to `n - 1`.
signature: (n, *, generator=None, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.randperm
  signature: (n, dtype='int64', name=None, *, out=None, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: n
    paddle: n
    note:
      zh: 参与排列的整数个数。
      en: How many integers to permute.
  - torch: generator
  - torch: out
    paddle: out
  - torch: dtype
    paddle: dtype
    same_default: true
    note:
      zh: 结果的数据类型，不指定时为 int64。
      en: The dtype of the result; int64 if left out.
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - torch: result = torch.randperm(5)
    paddle: result = paddle.randperm(5)
caveats:
  - shared: other_random_numbers
    inputs: [seeded]
  - shared: explicit_dtype_none
    example:
      torch: result = torch.randperm(5, dtype=None).dtype
      paddle: result = paddle.randperm(5, dtype=None).dtype
