api: torch.ByteTensor
description:
  zh: 旧式构造函数，按数据或形状创建 uint8 类型的 Tensor。
  en: A legacy constructor that creates a tensor of dtype uint8 from data or a shape.
signature: (*args, **kwargs)
paddle:
  api: paddle.ByteTensor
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
  - torch: result = torch.ByteTensor([1, 2, 3])
    paddle: result = paddle.ByteTensor([1, 2, 3])
older:
  - paddle:
      api: paddle.Tensor
    note:
      zh: '`paddle.Tensor` 可用于类型注解；在 `isinstance` 中它不区分数据类型，请改为比较 `dtype`。'
      en: '`paddle.Tensor` serves in annotations. In `isinstance` it matches every dtype, so compare `dtype` instead.'
  - paddle:
      api: paddle.to_tensor
      signature: (data, dtype=None, place=None, stop_gradient=True)
    recipe: paddle.to_tensor(args[0], dtype='uint8') if len(args) == 1 and not isinstance(args[0], int) else paddle.empty(list(args) if len(args) else [0], dtype='uint8')
caveats:
  - shared: shape_taken_as_data
    fix: {arguments: {dtype: "'uint8'"}, call: paddle.empty}
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = torch.ByteTensor(x.shape).shape
      paddle: result = paddle.ByteTensor(x.shape).shape
  - shared: typed_constructor_keeps_numpy_dtype
    fix: {arguments: {dtype: "'uint8'"}, call: paddle.to_tensor}
    example:
      torch: result = torch.ByteTensor(np.array([1.0, 0.0]))
      paddle: result = paddle.ByteTensor(np.array([1.0, 0.0]))
  - shared: typed_constructor_in_isinstance
    example:
      setup: x = torch.ones(2, dtype=torch.uint8)
      torch: result = isinstance(x, torch.ByteTensor)
      paddle: result = isinstance(x, paddle.ByteTensor)
    remedy: result = x.dtype == paddle.uint8
alternatives:
  - api: paddle.tensor
    note:
      zh: 由数据创建，可写明数据类型和设备。
      en: Creates from data, with an explicit dtype and device.
