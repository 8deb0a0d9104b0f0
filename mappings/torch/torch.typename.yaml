api: torch.typename
description:
  zh: 返回对象的类型名；对 Tensor 是 `torch.FloatTensor` 这样的旧式名称。
  en: The name of the type of an object; for a tensor, an old-style name such as `torch.FloatTensor`.
signature: (obj)
prose:
  zh: 写错误信息时用 `type(obj).__name__`；判断 Tensor 的种类时，比较 `dtype` 和 `place`。
  en: For a message use `type(obj).__name__`. To tell tensors apart, compare `dtype` and `place`.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.typename(x) == 'torch.FloatTensor', torch.typename([1])
    paddle: result = x.dtype == paddle.float32 and x.place.is_cpu_place(), type([1]).__name__
