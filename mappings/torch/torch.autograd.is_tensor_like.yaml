api: torch.autograd.is_tensor_like
description:
  zh: 判断对象是否为 Tensor。
  en: Whether an object is a tensor.
signature: (inp)
paddle:
  api: paddle.is_tensor
  signature: (x)
params:
  - torch: inp
    paddle: x
    note:
      zh: 要判断的对象。
      en: The object to test.
prose:
  zh: PyTorch 还把实现了 `__torch_function__` 的对象算作 Tensor；Paddle 没有这个协议。
  en: PyTorch also counts objects that implement `__torch_function__`; Paddle has no such protocol.
examples:
  - setup: x = torch.ones(2)
    torch: result = torch.autograd.is_tensor_like(x)
    paddle: result = paddle.is_tensor(x)
  - title:
      zh: Tensor 与数值
      en: A tensor and a number
    setup: x = torch.randn(2, 3)
    torch: result = [torch.autograd.is_tensor_like(x), torch.autograd.is_tensor_like(1.0)]
    paddle: result = [paddle.is_tensor(x), paddle.is_tensor(1.0)]
