api: torch.randn_like
description:
  zh: 创建与输入同形状、元素服从标准正态分布的 Tensor。
  en: Creates a tensor shaped like the input, drawn from the standard normal distribution.
signature: (input, *, generator=None, memory_format=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.randn_like
  signature: (x, dtype=None, name=None, *, device=None, requires_grad=False)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 提供形状、数据类型和设备的样板，不读取它的值。
      en: The model for shape, dtype and device; its values are not read.
  - torch: generator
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
    action: rewrite
  - torch: requires_grad
    paddle: requires_grad
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.randn_like(x)
    paddle: result = paddle.randn_like(x)
  - for: [pin_memory]
    setup: x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
    torch: result = torch.randn_like(x, pin_memory=True)
    paddle: result = paddle.randn_like(x).pin_memory()
    skip:
      zh: 需要 GPU。
      en: It needs a GPU.
older:
  - recipe: paddle.randn(input.shape, input.dtype if dtype is None else dtype)
    params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
    note:
      zh: 结果在默认设备上，而不是跟随原 Tensor。
      en: The result is on the default device, not on that of the tensor.
