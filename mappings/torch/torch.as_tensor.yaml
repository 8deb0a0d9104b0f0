api: torch.as_tensor
description:
  zh: 把列表、NumPy 数组等数据转成 Tensor。
  en: Converts data, such as a list or a NumPy array, to a tensor.
signature: (data, *, dtype=None, device=None)
paddle:
  api: paddle.as_tensor
  signature: (data, dtype=None, device=None, requires_grad=False, pin_memory=False)
params:
  - torch: data
    paddle: data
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
  - paddle: requires_grad
    note:
      zh: 是否为结果记录梯度。
      en: Whether to record gradients for the result.
  - paddle: pin_memory
    note:
      zh: 是否把结果放在锁页内存中。
      en: Whether to put the result in pinned memory.
examples:
  - title:
      zh: 输入可能是 Tensor 时保住梯度
      en: Keeping gradients when the input may be a tensor
    setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
    torch: |-
      torch.as_tensor(x * 2).sum().backward()
      result = x.grad
    paddle: |-
      y = x * 2
      y = y if paddle.is_tensor(y) else paddle.as_tensor(y)
      y.sum().backward()
      result = x.grad
older:
  - paddle:
      api: paddle.to_tensor
      signature: (data, dtype=None, place=None, stop_gradient=True)
    params:
      - torch: device
        paddle: place
probe:
  inputs:
    data: '[[1.0, -2.5], [0.0, 4.0]]'
caveats:
  - note:
      zh: 输入已是 Tensor 时，PyTorch 原样返回，梯度照常回传；Paddle 复制一份并切断梯度，而且不报错。
      en: Given a tensor, PyTorch returns it as it is and gradients flow, but Paddle makes a copy and cuts the gradient, with no error.
    if: torch.is_tensor(data) and data.requires_grad
    inputs: [gradient]
    fix: {call: as_tensor_keeping_graph}
    example:
      setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
      torch: |-
        (torch.as_tensor(x) * x).sum().backward()
        result = x.grad
      paddle: |-
        (paddle.as_tensor(x) * x).sum().backward()
        result = x.grad
  - shared: numpy_memory_not_shared
    if: isinstance(data, np.ndarray)
    example:
      torch: |-
        a = np.ones(2, dtype=np.float32)
        t = torch.as_tensor(a)
        a[0] = 5
        result = t
      paddle: |-
        a = np.ones(2, dtype=np.float32)
        t = paddle.as_tensor(a)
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
    if: dtype is None and isinstance(data, (list, tuple)) and len(data) > 0 and isinstance(data[0], (np.ndarray, np.floating))
    inputs: [double]
    fix: {arguments: {data: np.array(data)}}
    example:
      torch: result = torch.as_tensor([np.ones(2), np.zeros(2)])
      paddle: result = paddle.as_tensor([np.ones(2), np.zeros(2)])
  - shared: tensor_copied
    if: torch.is_tensor(data)
    fix: {call: as_tensor_keeping_graph}
    example:
      setup: x = torch.ones(2)
      torch: |-
        y = torch.as_tensor(x)
        x.zero_()
        result = y
      paddle: |-
        y = paddle.as_tensor(x)
        x.zero_()
        result = y
