api: torch.scalar_tensor
description:
  zh: 把一个数包装成 0 维 Tensor。
  en: Wraps a number in a 0-d tensor.
signature: (s, *, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.full
  signature: (shape, fill_value, dtype=None, name=None, *, out=None, device=None, requires_grad=False, pin_memory=False)
prose:
  zh: 两者的参数顺序不同：Paddle 的形状在前、值在后，需写成 `paddle.full([], s, dtype)`。
  en: 'The order of the arguments differs: Paddle takes the shape before the value, so write `paddle.full([], s, dtype)`.'
params:
  - torch: s
    paddle: fill_value
    note:
      zh: 要包装的数。
      en: The number to wrap.
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型；不指定时，即使传入整数也是默认浮点类型。
      en: The dtype of the result; if left out, the default floating type even for an integer.
    set: paddle.get_default_dtype()
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
  - paddle: shape
    note:
      zh: 结果的形状，空列表表示 0 维。
      en: The shape of the result; an empty list means 0-d.
    set: '[]'
  - paddle: out
examples:
  - torch: result = torch.scalar_tensor(3)
    paddle: result = paddle.full([], 3, dtype=paddle.get_default_dtype())
