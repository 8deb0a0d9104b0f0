api: torch.is_tensor
description:
  zh: 判断一个对象是否为 Tensor。
  en: Tells whether an object is a tensor.
signature: (obj)
paddle:
  api: paddle.is_tensor
  signature: (x)
params:
  - torch: obj
    paddle: x
    keyword_alias: true
    note:
      zh: 要检查的任意对象。
      en: Any object to test.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.is_tensor(x), torch.is_tensor(x.numpy())
    paddle: result = paddle.is_tensor(x), paddle.is_tensor(x.numpy())
