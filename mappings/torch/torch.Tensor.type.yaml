api: torch.Tensor.type
description:
  zh: 把 Tensor 转成给定的类型；不带参数时返回类型的名字。
  en: Casts the tensor to a given type; with no argument, returns the type’s name.
signature: (dtype=None, non_blocking=False, *, memory_format=None)
headline: [dtype]
paddle:
  api: paddle.Tensor.astype
  signature: (dtype)
recipe: ... if dtype is None else self.astype(dtype)
prose:
  zh: Paddle 的 `Tensor.type` 是属性，不能调用，`x.type(dtype)` 需改写为 `x.astype(dtype)`。
  en: Paddle’s `Tensor.type` is an attribute and cannot be called, so `x.type(dtype)` becomes `x.astype(dtype)`.
params:
  - torch: dtype
    paddle: dtype
    note:
      zh: 目标类型。PyTorch 还接受 `torch.FloatTensor` 这样的旧式类型，也可以省略；Paddle 必须给出数据类型。
      en: The target type. PyTorch also takes a legacy type such as `torch.FloatTensor`, or nothing; Paddle needs a dtype.
    differs: usage
  - torch: non_blocking
    action: drop
  - torch: memory_format
examples:
  - for: [dtype]
    title:
      zh: 转换类型
      en: Casting
    setup: x = torch.tensor([1.0, 0.0, 3.0])
    torch: result = x.type(torch.int64)
    paddle: result = x.astype(paddle.int64)
  - for: [dtype]
    title:
      zh: 把旧式类型换成数据类型
      en: A dtype for a legacy type
    markdown: true
    setup: x = torch.randn(3)
    torch: result = x.type(torch.DoubleTensor)
    paddle: result = x.astype('float64')
  - title:
      zh: 不带参数时，改为读取属性
      en: With no argument, reading attributes instead
    for: [dtype]
    markdown: true
    setup: x = torch.tensor([1.0, 0.0, 3.0])
    torch: result = x.type() == 'torch.FloatTensor'
    paddle: result = x.dtype == paddle.float32 and x.place.is_cpu_place()
probe:
  calls: [sample(4).type(torch.float64)]
  inputs:
    dtype: torch.float64
caveats:
  - note:
      zh: Paddle 的同名成员 `Tensor.type` 是表示存储种类的属性，调用它会报错；请改用 `astype`。
      en: Paddle’s `Tensor.type` is an attribute for the kind of storage, and calling it raises. Use `astype`.
    namesake: paddle.Tensor.type
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = x.type(torch.int64)
      paddle: result = x.type(paddle.int64)
    remedy: result = x.astype(paddle.int64)
  - note:
      zh: '`dtype` 是 `torch.FloatTensor` 这类旧式类型或它的名字时，`astype` 会报错。'
      en: When `dtype` is a legacy type such as `torch.FloatTensor`, or its name, `astype` raises.
    if: dtype is not None and not isinstance(dtype, torch.dtype)
    fix: {arguments: {dtype: dtype_of_tensor_type(dtype)}}
    example:
      setup: x = torch.tensor([1.0, 0.0, 3.0])
      torch: result = x.type(torch.DoubleTensor)
      paddle: result = x.astype(paddle.DoubleTensor)
  - shared: integer_cast_gradient
    if: dtype in (torch.int64, torch.int32, torch.int16, torch.int8, torch.uint8, torch.bool) or dtype is not None and not isinstance(dtype, torch.dtype) and dtype in (torch.LongTensor, torch.IntTensor, torch.ShortTensor, torch.CharTensor, torch.ByteTensor, torch.BoolTensor)
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.type(torch.int64).float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.astype(paddle.int64).float() * x).sum().backward()
        result = x.grad
