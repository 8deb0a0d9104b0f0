api: torch.full_like
description:
  zh: 创建与输入同形状的 Tensor，并填满同一个值。
  en: Creates a tensor shaped like the input, filled with one value.
signature: (input, fill_value, *, memory_format=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.full_like
  signature: (x, fill_value, dtype=None, name=None, *, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 提供形状、数据类型和设备的样板，不读取它的值。
      en: The model for shape, dtype and device; its values are not read.
  - torch: fill_value
    paddle: fill_value
    note:
      zh: 每个元素的值。
      en: The value of every element.
  - torch: memory_format
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时与输入相同。
      en: The dtype of the result; that of the input if left out.
  - torch: layout
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.full_like(x, 2.5)
    paddle: result = paddle.full_like(x, 2.5)
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
