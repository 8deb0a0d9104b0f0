api: torch.asarray
description:
  zh: 按数组 API 标准把对象转成 Tensor，默认尽量共用内存。
  en: Converts an object to a tensor as the array API standard does, sharing memory where it can.
signature: (obj, *, dtype=None, device=None, copy=None, requires_grad=None)
paddle:
  api: paddle.asarray
  signature: (obj, *, dtype=None, device=None, copy=None, requires_grad=False)
params:
  - torch: obj
    paddle: obj
    note:
      zh: 列表、标量、NumPy 数组或 Tensor 形式的数据。
      en: 'The data: a list, a scalar, a NumPy array or a tensor.'
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时由数据推断。
      en: The dtype of the result; inferred from the data if left out.
  - torch: device
    paddle: device
  - torch: copy
    paddle: copy
    note:
      zh: '`True` 总是复制，`False` 禁止复制；Paddle 接受它却不理会，总是复制。'
      en: '`True` always copies and `False` forbids it; Paddle accepts it but always copies.'
  - torch: requires_grad
    paddle: requires_grad
    same_default: true
    note:
      zh: 是否为结果记录梯度；不指定时 PyTorch 沿用输入 Tensor 的设置，Paddle 不记录。
      en: Whether to record gradients; if left out, PyTorch follows an input tensor and Paddle records none.
examples:
  - title:
      zh: 输入可能是 Tensor 时保住梯度
      en: Keeping gradients when the input may be a tensor
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      torch.asarray(x * 2).sum().backward()
      result = x.grad
    paddle: |-
      y = x * 2
      y = y if paddle.is_tensor(y) else paddle.asarray(y)
      y.sum().backward()
      result = x.grad
probe:
  inputs:
    obj: '[[1.0, -2.5], [0.0, 4.0]]'
caveats:
  - note:
      zh: 输入已是 Tensor 时，PyTorch 原样返回，梯度照常回传；Paddle 复制一份并切断梯度，而且不报错。请直接使用该 Tensor。
      en: Given a tensor, PyTorch returns it as it is and gradients flow, but Paddle makes a copy and cuts the gradient, with no error. Use the tensor itself.
    if: torch.is_tensor(obj)
    inputs: [gradient]
    example:
      setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
      torch: |-
        (torch.asarray(x) * x).sum().backward()
        result = x.grad
      paddle: |-
        (paddle.asarray(x) * x).sum().backward()
        result = x.grad
    remedy: |-
      y = x if paddle.is_tensor(x) else paddle.asarray(x)
      (y * x).sum().backward()
      result = x.grad
  - shared: numpy_memory_not_shared
    if: isinstance(obj, np.ndarray) and not copy
    example:
      torch: |-
        a = np.ones(2, dtype=np.float32)
        t = torch.asarray(a)
        a[0] = 5
        result = t
      paddle: |-
        a = np.ones(2, dtype=np.float32)
        t = paddle.asarray(a)
        a[0] = 5
        result = t
    remedy: |-
      a = np.ones(2, dtype=np.float32)
      t = paddle.from_dlpack(a)
      a[0] = 5
      result = t
  - note:
      zh: 数据是由 float64 的 NumPy 数组或标量组成的列表时，PyTorch 保留 float64，Paddle 转成默认浮点类型。
      en: For a list of float64 NumPy arrays or scalars, PyTorch keeps float64 and Paddle casts to the default floating type.
    if: dtype is None and isinstance(obj, (list, tuple)) and len(obj) > 0 and isinstance(obj[0], (np.ndarray, np.floating))
    inputs: [double]
    fix: {arguments: {obj: np.array(obj)}}
    example:
      torch: result = torch.asarray([np.ones(2), np.zeros(2)])
      paddle: result = paddle.asarray([np.ones(2), np.zeros(2)])
  - shared: tensor_copied
    if: torch.is_tensor(obj) and not copy
    example:
      setup: x = torch.ones(2)
      torch: |-
        y = torch.asarray(x)
        x.zero_()
        result = y
      paddle: |-
        y = paddle.asarray(x)
        x.zero_()
        result = y
