api: torch.Tensor
description:
  zh: Tensor 的类；直接调用时，按数据或形状创建默认浮点类型的 Tensor。
  en: The tensor class; called directly, it creates a tensor of the default floating type from data or a shape.
signature: (*args, device=None)
paddle:
  api: paddle.Tensor
  signature: (*args, device=None, **kwargs)
params:
  - torch: '*args'
    paddle: '*args'
    note:
      zh: 一个序列表示数据；若干个整数表示形状，此时内容未初始化。
      en: One sequence is the data; separate integers are a shape, whose contents are left uninitialised.
  - torch: device
    paddle: device
    same_default: true
  - paddle: '**kwargs'
    note:
      zh: Paddle 自己的构造选项，如 `value` 和 `place`。
      en: Paddle’s own constructor options, such as `value` and `place`.
examples:
  - torch: result = torch.Tensor([1, 2, 3])
    paddle: result = paddle.Tensor([1, 2, 3])
  - title:
      zh: 判断是否为 Tensor
      en: Testing for a tensor
    setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = isinstance(x, torch.Tensor)
    paddle: result = isinstance(x, paddle.Tensor)
  - title:
      zh: 指定设备
      en: Naming the device
    torch: result = torch.Tensor([1, 2], device='cpu')
    paddle: result = paddle.Tensor([1, 2], device='cpu')
older:
  - paddle:
      api: paddle.to_tensor
      signature: (data, dtype=None, place=None, stop_gradient=True)
    recipe: paddle.to_tensor(args[0], dtype=paddle.get_default_dtype()) if len(args) == 1 and not isinstance(args[0], int) else paddle.empty(list(args) if len(args) else [0], dtype=paddle.get_default_dtype())
    params:
      - torch: device
        action: rewrite
        convert: result.to(device)
caveats:
  - shared: shape_taken_as_data
    fix: {call: paddle.empty}
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = torch.Tensor(x.shape).shape
      paddle: result = paddle.Tensor(x.shape).shape
  - note:
      zh: 传入 NumPy 数组时，PyTorch 把它转成 float32，Paddle 保留数组原有的类型。
      en: Given a NumPy array, PyTorch casts it to float32, while Paddle keeps the array’s own dtype.
    if: len(args) == 1 and isinstance(args[0], np.ndarray)
    fix: {arguments: {dtype: paddle.get_default_dtype()}, call: paddle.to_tensor}
    example:
      torch: result = torch.Tensor(np.array([1.0, 0.0]))
      paddle: result = paddle.Tensor(np.array([1.0, 0.0]))
