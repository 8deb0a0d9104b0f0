api: torch.fill
description:
  zh: 返回形状和类型与输入相同、所有元素都为给定值的新 Tensor。
  en: A new tensor of the same shape and dtype, with one value throughout.
signature: (input, value)
paddle:
  api: paddle.full_like
  signature: (x, fill_value, dtype=None, name=None, *, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 提供形状和类型的 Tensor。
      en: The tensor that gives the shape and dtype.
  - torch: value
    paddle: fill_value
    note:
      zh: 填入的值。
      en: The value to fill with.
  - paddle: dtype
    note:
      zh: 结果的数据类型，默认与输入相同。
      en: The result's dtype, by default the input's.
  - paddle: device
    note:
      zh: 结果所在的设备。
      en: The device of the result.
  - paddle: requires_grad
    note:
      zh: 结果是否记录梯度。
      en: Whether the result records gradients.
  - paddle: pin_memory
    note:
      zh: 结果是否放在锁页内存中。
      en: Whether the result is in pinned memory.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.fill(x, 2.0)
    paddle: result = paddle.full_like(x, 2.0)
probe:
  calls: ['torch.fill(sample(2, 3), 2.0)']
