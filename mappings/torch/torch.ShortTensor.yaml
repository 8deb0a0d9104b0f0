api: torch.ShortTensor
description:
  zh: 旧式构造函数，按数据或形状创建 int16 类型的 Tensor。
  en: A legacy constructor that creates a tensor of dtype int16 from data or a shape.
signature: (*args, **kwargs)
paddle:
  api: paddle.ShortTensor
  signature: (*args, **kwargs)
params:
  - torch: '*args'
    paddle: '*args'
    note:
      zh: 一个序列表示数据；若干个整数表示形状，此时内容未初始化。
      en: One sequence is the data; separate integers are a shape, whose contents are left uninitialised.
  - torch: '**kwargs'
    paddle: '**kwargs'
    note:
      zh: 关键字选项，如 `device`；传入列表或形状时 Paddle 不理会它们。
      en: Keyword options, such as `device`; Paddle ignores them when given a list or a shape.
examples:
  - torch: result = torch.ShortTensor([1, 2, 3])
    paddle: result = paddle.ShortTensor([1, 2, 3])
caveats:
  - shared: shape_taken_as_data
    if: len(args) == 1 and isinstance(args[0], torch.Size)
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = torch.ShortTensor(x.shape).shape
      paddle: result = paddle.ShortTensor(x.shape).shape
    remedy: result = paddle.ShortTensor(*x.shape).shape
  - note:
      zh: 传入 NumPy 数组时，传入 NumPy 数组时，PyTorch 把它转成 int16，Paddle 保留数组原有的类型。改用 `paddle.tensor` 并写明 `dtype`。
      en: Given a NumPy array, PyTorch casts it to int16, while Paddle keeps the array’s own dtype. Use `paddle.tensor` and name the `dtype`.
    if: len(args) == 1 and isinstance(args[0], np.ndarray)
    example:
      torch: result = torch.ShortTensor(np.array([1.0, 0.0]))
      paddle: result = paddle.ShortTensor(np.array([1.0, 0.0]))
    remedy: result = paddle.tensor(np.array([1.0, 0.0]), dtype='int16')
  - note:
      zh: '`isinstance(x, paddle.ShortTensor)` 不反映数据类型，要改为比较 `x.dtype`。'
      en: '`isinstance(x, paddle.ShortTensor)` does not reflect the dtype; compare `x.dtype` instead.'
    inputs: [later-use]
    example:
      setup: x = torch.ones(2, dtype=torch.int16)
      torch: result = isinstance(x, torch.ShortTensor)
      paddle: result = isinstance(x, paddle.ShortTensor)
    remedy: result = x.dtype == paddle.int16
alternatives:
  - api: paddle.tensor
    note:
      zh: 由数据创建，可写明数据类型和设备。
      en: Creates from data, with an explicit dtype and device.
