api: torch.BFloat16Tensor
url: search
description:
  zh: 旧式构造函数，按数据或形状创建 bfloat16 类型的 Tensor。
  en: A legacy constructor that creates a tensor of dtype bfloat16 from data or a shape.
signature: (*args, **kwargs)
paddle:
  api: paddle.BFloat16Tensor
  signature: (*args, **kwargs)
  url: search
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
  - torch: result = torch.BFloat16Tensor([1, 2, 3])
    paddle: result = paddle.BFloat16Tensor([1, 2, 3])
  - title:
      zh: 按形状分配
      en: Allocating by shape
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.BFloat16Tensor(x.shape).shape
    paddle: result = paddle.BFloat16Tensor(*x.shape).shape
  - title:
      zh: 由 NumPy 数组创建
      en: From a NumPy array
    torch: result = torch.BFloat16Tensor(np.array([1.0, 0.0]))
    paddle: result = paddle.tensor(np.array([1.0, 0.0]), dtype='bfloat16')
  - title:
      zh: 判断数据类型
      en: Testing the dtype
    setup: x = torch.ones(2, dtype=torch.bfloat16)
    torch: result = isinstance(x, torch.BFloat16Tensor)
    paddle: result = x.dtype == paddle.bfloat16
caveats:
  - shared: shape_taken_as_data
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = torch.BFloat16Tensor(x.shape).shape
      paddle: result = paddle.BFloat16Tensor(x.shape).shape
  - note:
      zh: 传入 NumPy 数组时，PyTorch 把它转成 bfloat16，Paddle 保留数组原有的类型。改用 `paddle.tensor` 并写明 `dtype`。
      en: PyTorch casts a NumPy array to bfloat16, while Paddle keeps the array’s own dtype. Use `paddle.tensor` and name the `dtype`.
    example:
      torch: result = torch.BFloat16Tensor(np.array([1.0, 0.0]))
      paddle: result = paddle.BFloat16Tensor(np.array([1.0, 0.0]))
  - note:
      zh: '`isinstance(x, paddle.BFloat16Tensor)` 不反映数据类型，要改为比较 `x.dtype`。'
      en: '`isinstance(x, paddle.BFloat16Tensor)` does not reflect the dtype; compare `x.dtype` instead.'
    example:
      setup: x = torch.ones(2, dtype=torch.bfloat16)
      torch: result = isinstance(x, torch.BFloat16Tensor)
      paddle: result = isinstance(x, paddle.BFloat16Tensor)
alternatives:
  - api: paddle.tensor
    url: search
    note:
      zh: 由数据创建，可写明数据类型和设备。
      en: Creates from data, with an explicit dtype and device.
