api: torch.nn.Buffer
description:
  zh: 赋给模块的属性后会被登记为缓冲区的 Tensor。
  en: A tensor that is registered as a buffer when assigned to a module's attribute.
signature: (data=None, *, persistent=True)
headline: [data]
examples:
  - note:
      zh: 在 Paddle 中，直接赋给属性的 Tensor 不会写入 `state_dict`，要改用 `register_buffer`。
      en: In Paddle a tensor that is merely assigned stays out of `state_dict`, so use `register_buffer`.
    torch: |-
      model = torch.nn.Module()
      model.mean = torch.nn.Buffer(torch.ones(2))
      result = dict(model.state_dict())
    paddle: |-
      model = paddle.nn.Module()
      model.register_buffer('mean', paddle.ones(2))
      result = dict(model.state_dict())
