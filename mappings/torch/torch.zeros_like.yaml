api: torch.zeros_like
description:
  zh: 创建与输入同形状、元素全为 0 的 Tensor。
  en: Creates a tensor shaped like the input, filled with zeros.
signature: (input, *, memory_format=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.zeros_like
  signature: (x, dtype=None, name=None, *, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 提供形状、数据类型和设备的样板，不读取它的值。
      en: The model for shape, dtype and device; its values are not read.
  - torch: memory_format
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时与输入相同。
      en: The dtype of the result; that of the input if left out.
  - torch: layout
    note:
      zh: 结果的存储方式。稠密布局可直接删除，稀疏布局见上文。
      en: 'How the result is stored; dense by default. A sparse layout is the exception: after dropping the parameter, convert the result.'
  - torch: device
    paddle: device
  - torch: pin_memory
    paddle: pin_memory
  - torch: requires_grad
    paddle: requires_grad
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.zeros_like(x)
    paddle: result = paddle.zeros_like(x)
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
probe:
  calls:
    - torch.zeros_like(sample(2, 3))
    - torch.zeros_like(sample(2, 3), layout=torch.sparse_coo)
caveats:
  - note:
      zh: 传入 `layout=torch.sparse_coo` 时，PyTorch 得到稀疏 Tensor；Paddle 得到的却是稠密 Tensor。
      en: With `layout=torch.sparse_coo`, PyTorch gives a sparse tensor, and Paddle a dense one.
    if: layout == torch.sparse_coo
    fix: {result: result.to_sparse_coo(input.ndim)}
    example:
      setup: x = torch.ones(2, 3)
      torch: result = torch.zeros_like(x, layout=torch.sparse_coo).is_sparse
      paddle: result = paddle.zeros_like(x).is_sparse()
