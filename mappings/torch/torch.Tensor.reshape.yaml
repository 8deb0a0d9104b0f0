api: torch.Tensor.reshape
description:
  zh: 保持元素及其顺序不变，换成另一个形状；可能时返回视图。
  en: Gives the same elements, in order, another shape; the result is a view where possible.
signature: (*shape)
paddle:
  api: paddle.Tensor.reshape
  signature: (shape, name=None)
params:
  - torch: shape
    paddle: shape
    note:
      zh: 新的形状，其中至多一维可以写 `-1`，由元素总数推出。
      en: The new shape; one entry may be `-1`, to be worked out from the number of elements.
examples:
  - note:
      zh: Paddle 同样接受逐个列出的整数。
      en: Paddle also takes the integers one by one.
    setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = x.reshape(2, -1)
    paddle: result = x.reshape(2, -1)
caveats:
  - note:
      zh: 对非空的 Tensor，形状中的 `0` 在 Paddle 中表示沿用输入对应维的长度，在 PyTorch 中则会报错，所以算错的形状可能不被察觉。对空 Tensor，两边都把它当作长度 0。
      en: On a tensor that is not empty, a `0` in the shape makes Paddle copy the input's length there, where PyTorch raises, so a miscalculated shape may go unnoticed. On an empty tensor both take it as a length of 0.
    if: 0 in shape
    inputs: [boundary]
    example:
      setup: x = torch.arange(12.0).reshape(3, 4)
      torch: result = x.reshape((0, 2, 2))
      paddle: result = x.reshape((0, 2, 2))
  - note:
      zh: 逐个列出的长度中有 NumPy 整数（如 `np.prod` 的结果）时，Paddle 报错。
      en: Where a length given on its own is a NumPy integer, as `np.prod` gives, Paddle raises.
    if: "'*shape' in passed and any(isinstance(length, np.integer) for length in shape)"
    fix: {arguments: {shape: '[int(length) for length in shape]'}}
    example:
      setup: x = torch.arange(8.0)
      torch: result = x.reshape(-1, np.int64(2))
      paddle: result = x.reshape(-1, np.int64(2))
