api: torch.autograd.is_tensor_like
description:
  zh: 是否为 Tensor 或实现了 `__torch_function__` 的对象。
  en: Whether it is a tensor, or an object that implements `__torch_function__`.
signature: (inp)
recipe: paddle.is_tensor(inp)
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
