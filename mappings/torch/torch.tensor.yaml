api: torch.tensor
description:
  zh: 复制给定的数据，创建不带求导历史的 Tensor。
  en: Creates a tensor with no autograd history by copying the given data.
signature: (data, *, dtype=None, device=None, requires_grad=False, pin_memory=False)
paddle:
  api: paddle.tensor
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
  - torch: requires_grad
    paddle: requires_grad
  - torch: pin_memory
    paddle: pin_memory
examples:
  - torch: result = torch.tensor([[1, 2], [3, 4]])
    paddle: result = paddle.tensor([[1, 2], [3, 4]])
  - title:
      zh: 用 `to_tensor` 的写法
      en: With `to_tensor`
    torch: result = torch.tensor([0.5, 1.5], requires_grad=True)
    paddle: result = paddle.to_tensor([0.5, 1.5], stop_gradient=False)
older:
  - paddle:
      api: paddle.to_tensor
      signature: (data, dtype=None, place=None, stop_gradient=True)
    params:
      - torch: device
        paddle: place
      - torch: requires_grad
        paddle: stop_gradient
        convert: not requires_grad
      - torch: pin_memory
        action: rewrite
        convert: result.pin_memory() if pin_memory else result
probe:
  inputs:
    data: '[[1.0, -2.5], [0.0, 4.0]]'
caveats:
  - note:
      zh: 数据是由 float64 的 NumPy 数组或标量组成的列表时，PyTorch 保留 float64，Paddle 转成默认浮点类型。
      en: For a list of float64 NumPy arrays or scalars, PyTorch keeps float64 and Paddle casts to the default floating type.
    if: isinstance(data, (list, tuple)) and dtype is None and any(isinstance(item, (np.ndarray, np.floating)) for item in data)
    inputs: [double]
    fix: {arguments: {data: np.array(data)}}
    example:
      torch: result = torch.tensor([np.ones(2), np.zeros(2)])
      paddle: result = paddle.tensor([np.ones(2), np.zeros(2)])
  - note:
      zh: 列表的元素是形状为 `[1]` 的 Tensor 时，Paddle 保留这一维，PyTorch 则把它们当作标量，Paddle 的结果因此多一维。
      en: When the items of a list are tensors of shape `[1]`, Paddle keeps that dimension, where PyTorch treats them as scalars, so the result has one more.
    if: isinstance(data, (list, tuple)) and any(torch.is_tensor(item) and item.ndim == 1 for item in data)
    fix: {arguments: {data: '[item.reshape([]) if paddle.is_tensor(item) else item for item in data]'}}
    example:
      setup: items = [torch.tensor([1.0]), torch.tensor([2.0])]
      torch: result = torch.tensor(items)
      paddle: result = paddle.tensor(items)
  - note:
      zh: 传入 uint16 的 NumPy 数组时，Paddle 把它当作 bfloat16 的位模式，数值完全改变。
      en: Given a uint16 NumPy array, Paddle reads it as bfloat16 bit patterns, which changes the values entirely.
    if: isinstance(data, np.ndarray) and data.dtype == np.uint16
    signs: [uint16]
    fix: {arguments: {data: data.astype('int32')}}
    example:
      torch: result = torch.tensor(np.array([1000, 20000], dtype=np.uint16)).float()
      paddle: result = paddle.tensor(np.array([1000, 20000], dtype=np.uint16)).float()
  - note:
      zh: 传入 `range` 对象时，Paddle 会报错。
      en: Given a `range` object, Paddle raises.
    if: isinstance(data, range)
    fix: {arguments: {data: list(data)}}
    example:
      torch: result = torch.tensor(range(3))
      paddle: result = paddle.tensor(range(3))
alternatives:
  - api: paddle.to_tensor
    note:
      zh: Paddle 代码中惯用的写法：设备参数叫 `place`，是否求导由含义相反的 `stop_gradient` 控制。
      en: 'The usual spelling in Paddle code: the device is `place`, and gradients are controlled by `stop_gradient`, which means the opposite.'
