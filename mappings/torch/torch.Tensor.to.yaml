api: torch.Tensor.to
description:
  zh: 把 Tensor 转到另一个设备或另一种数据类型；无需转换时返回它自己。
  en: Moves the tensor to another device or dtype, and returns the tensor itself when nothing changes.
signature: (device=None, dtype=None, non_blocking=False, copy=False, *, memory_format=None)
headline: [device]
paddle:
  api: paddle.Tensor.to
  signature: (device=None, dtype=None, blocking=None, *, non_blocking=False, copy=False)
by_keyword: true
params:
  - torch: device
    paddle: device
    note:
      zh: 目标设备，可以是设备对象或 `'cpu'` 这样的名字。
      en: The target device; a device object or a name such as `'cpu'`.
  - torch: dtype
    paddle: dtype
    note:
      zh: 目标数据类型。
      en: The target dtype.
  - torch: non_blocking
    paddle: non_blocking
    note:
      zh: 是否允许与主机异步地拷贝。
      en: Whether the copy may run asynchronously to the host.
  - torch: copy
    paddle: copy
    note:
      zh: 即使无需转换，是否也返回一份副本。
      en: Whether to return a copy even when nothing needs converting.
  - torch: memory_format
  - paddle: blocking
    note:
      zh: 是否等待拷贝完成。
      en: Whether to wait for the copy to finish.
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.to('cpu', torch.float64, non_blocking=True)
    paddle: result = x.to('cpu', paddle.float64, non_blocking=True)
older:
  - paddle:
      api: paddle.Tensor.to
      signature: (device=None, dtype=None, blocking=None)
    params:
      - torch: non_blocking
        paddle: blocking
        convert: not non_blocking
      - torch: copy
        action: rewrite
        convert: result.clone() if copy else result
  - recipe: (self if dtype is None else self.astype(dtype)) if device is None else (self if dtype is None else self.astype(dtype)).to(device)
probe:
  calls: [sample(4).to(torch.float64), sample(4).to('cpu')]
overloads:
  - signature: (dtype, non_blocking=False, copy=False, *, memory_format=None)
    paddle:
      api: paddle.Tensor.to
      signature: (dtype, blocking=None, *, non_blocking=False, copy=False)
    by_keyword: true
    params:
      - torch: dtype
        paddle: dtype
        note:
          zh: 目标数据类型。它是 Python 的 `bool`、`int` 或 `float` 时，Paddle 要按关键字传入，如 `x.to(dtype=bool)`。
          en: The target dtype. Python's `bool`, `int` or `float` must be passed by keyword in Paddle, as in `x.to(dtype=bool)`.
      - torch: non_blocking
        paddle: non_blocking
        note:
          zh: 是否允许与主机异步地拷贝。
          en: Whether the copy may run asynchronously to the host.
      - torch: copy
        paddle: copy
        note:
          zh: 即使无需转换，是否也返回一份副本。
          en: Whether to return a copy even when nothing needs converting.
      - torch: memory_format
      - paddle: blocking
        note:
          zh: 是否等待拷贝完成。
          en: Whether to wait for the copy to finish.
    examples:
      - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
        torch: result = x.to(torch.int64)
        paddle: result = x.to(paddle.int64)
      - title:
          zh: 用 Python 的类型指定
          en: Naming a Python type
        setup: x = torch.tensor([1.0, 0.0, 3.0])
        torch: result = x.to(bool)
        paddle: result = x.to(dtype=bool)
    older:
      - paddle:
          api: paddle.Tensor.to
          signature: (dtype, blocking=None)
        params:
          - torch: non_blocking
            paddle: blocking
            convert: not non_blocking
          - torch: copy
            action: rewrite
            convert: result.clone() if copy else result
      - recipe: self.astype(dtype)
  - signature: (tensor, non_blocking=False, copy=False, *, memory_format=None)
    paddle:
      api: paddle.Tensor.to
      signature: (other, blocking=None, *, non_blocking=False, copy=False)
    by_keyword: true
    params:
      - torch: tensor
        paddle: other
        note:
          zh: 提供目标设备和数据类型的 Tensor。
          en: The tensor whose device and dtype to take.
      - torch: non_blocking
        paddle: non_blocking
        note:
          zh: 是否允许与主机异步地拷贝。
          en: Whether the copy may run asynchronously to the host.
      - torch: copy
        paddle: copy
        note:
          zh: 即使无需转换，是否也返回一份副本。
          en: Whether to return a copy even when nothing needs converting.
      - torch: memory_format
      - paddle: blocking
        note:
          zh: 是否等待拷贝完成。
          en: Whether to wait for the copy to finish.
    examples:
      - decisive: true
        setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
        torch: result = x.to(torch.zeros([1], dtype=torch.float64))
        paddle: result = x.to(paddle.zeros([1], dtype=paddle.float64))
    older:
      - paddle:
          api: paddle.Tensor.to
          signature: (other, blocking=None)
        params:
          - torch: non_blocking
            paddle: blocking
            convert: not non_blocking
          - torch: copy
            action: rewrite
            convert: result.clone() if copy else result
      - recipe: self.astype(tensor.dtype)
        note:
          zh: 只转换数据类型，不移动设备。在这些版本上，`to` 会同时改变原 Tensor。
          en: This casts, and does not move to another device. There `to` would change the original too.
caveats:
  - note:
      zh: 无需转换而又指定 `copy=True` 时，Paddle 返回的副本脱离了计算图，梯度传不回原 Tensor。
      en: With `copy=True` and nothing to convert, Paddle’s copy leaves the graph, and gradients do not reach the original.
    if: copy
    inputs: [gradient]
    fix: {arguments: {copy: 'False'}, result: result.clone()}
    example:
      setup: x = torch.tensor([1.0, 2.0], requires_grad=True)
      torch: |-
        (x.to(torch.float32, copy=True) * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.to(paddle.float32, copy=True) * x).sum().backward()
        result = x.grad
  - shared: integer_cast_gradient
    if: (dtype if tensor is None else tensor.dtype) in (torch.int64, torch.int32, torch.int16, torch.int8, torch.uint8, torch.bool)
    example:
      setup: x = torch.tensor([0.5, 1.75, 2.5], requires_grad=True)
      torch: |-
        (x.to(torch.int64).float() * x).sum().backward()
        result = x.grad
      paddle: |-
        (x.to(paddle.int64).float() * x).sum().backward()
        result = x.grad
  - note:
      zh: 既没有设备也没有数据类型时 Paddle 会报错，例如原调用只传了 `memory_format`。
      en: With neither a device nor a dtype, as where the source passes only `memory_format`, Paddle raises.
    if: "'device' not in passed and 'dtype' not in passed and 'tensor' not in passed"
    fix: {arguments: {dtype: self.dtype}}
    example:
      setup: x = torch.ones(2, 3)
      torch: result = x.to(memory_format=torch.contiguous_format)
      paddle: result = x.to()
  - note:
      zh: 用 Python 浮点数代替 Tensor 时，PyTorch 转成 float64，Paddle 报错。
      en: Given a Python float in place of a tensor, PyTorch casts to float64 and Paddle raises.
    if: isinstance(tensor, float)
    example:
      setup: x = torch.ones(2)
      torch: result = x.to(0.5)
      paddle: result = x.to(0.5)
alternatives:
  - api: paddle.cast
    note:
      zh: 只转换数据类型，与 `astype` 相同。
      en: Changes only the dtype, as `astype` does.
