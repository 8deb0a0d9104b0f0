api: torch.bincount
description:
  zh: 统计每个非负整数出现的次数。
  en: Counts how often each non-negative integer occurs.
signature: (input, weights=None, minlength=0)
paddle:
  api: paddle.bincount
  signature: (x, weights=None, minlength=0, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 由非负整数组成的一维 Tensor。
      en: A 1-D tensor of non-negative integers.
  - torch: weights
    paddle: weights
    note:
      zh: 每个元素的权重；给出时累加权重而不是计数。
      en: A weight for each element, summed in place of counting.
  - torch: minlength
    paddle: minlength
    note:
      zh: 结果至少有多长。
      en: The least length of the result.
