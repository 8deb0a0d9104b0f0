api: torch.Tensor.device
description:
  zh: Tensor 所在的设备。
  en: The device that the tensor is on.
paddle:
  api: paddle.Tensor.device
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = torch.zeros(2, device=x.device)
    paddle: result = paddle.zeros(2, device=x.device)
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.device.type, x.device.index
    paddle: result = x.device.type, x.device.index
older:
  - recipe: DeviceName(self.place)
    note:
      zh: 只用来放置 Tensor 时，写 `x.place` 即可。它没有 `type`；在 3.0 上也不能用 `==` 比较，或传给层的 `to`。
      en: Where it only places a tensor, `x.place` is enough. That has no `type`, and on 3.0 it cannot be compared with `==` or given to a layer's `to`.
alternatives:
  - api: paddle.Tensor.place
    note:
      zh: Paddle 原有的设备对象，带有 `is_cpu_place()`、`is_gpu_place()` 等方法。
      en: Paddle’s native device object, with methods such as `is_cpu_place()` and `is_gpu_place()`.
