api: torch.nn.Unflatten
description:
  zh: 把一个维度拆成多个维度。
  en: Splits one dimension into several.
signature: (dim, unflattened_size)
paddle:
  api: paddle.nn.Unflatten
  signature: (axis, shape, name=None)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 要拆开的维度。
      en: The dimension to split.
  - torch: unflattened_size
    paddle: shape
    note:
      zh: 拆成的各维的长度，其中一个可以写 `-1`。
      en: The lengths of the new dimensions, one of which may be `-1`.
probe:
  calls:
    - torch.nn.Unflatten(1, [2, 2])(sample(2, 4))
