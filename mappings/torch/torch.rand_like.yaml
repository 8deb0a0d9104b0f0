api: torch.rand_like
description:
  zh: 创建与输入同形状、元素服从 `[0, 1)` 上均匀分布的 Tensor。
  en: Creates a tensor shaped like the input, drawn uniformly from `[0, 1)`.
signature: (input, *, generator=None, memory_format=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.rand_like
  signature: (input, name=None, *, dtype=None, device=None, requires_grad=False)
params:
  - torch: input
    paddle: input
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
    torch: result = torch.rand_like(x)
    paddle: result = paddle.rand_like(x)
  - for: [pin_memory]
    setup: x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
    torch: result = torch.rand_like(x, pin_memory=True)
    paddle: result = paddle.rand_like(x).pin_memory()
    skip:
      zh: 需要 GPU。
      en: It needs a GPU.
older:
  - recipe: paddle.rand(input.shape, input.dtype if dtype is None else dtype)
    params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
    note:
      zh: 结果在默认设备上，而不是跟随原 Tensor。
      en: The result is on the default device, not on that of the tensor.
