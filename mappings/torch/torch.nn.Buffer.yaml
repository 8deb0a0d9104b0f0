api: torch.nn.Buffer
description:
  zh: 赋给模块的属性后会被登记为缓冲区的 Tensor。
  en: A tensor that is registered as a buffer when assigned to a module's attribute.
signature: (data=None, *, persistent=True)
headline: [data]
prose:
  zh: 改用 `register_buffer(name, data)`，`persistent` 可以原样传给它。不要直接把 Tensor 赋给属性，那样它不会写入 `state_dict`。
  en: Use `register_buffer(name, data)`, which takes `persistent` too. Do not merely assign the tensor to an attribute, which keeps it out of `state_dict`.
examples:
  - torch: |-
      model = torch.nn.Module()
      model.mean = torch.nn.Buffer(torch.ones(2))
      result = model.state_dict()
    paddle: |-
      model = paddle.nn.Module()
      model.register_buffer('mean', paddle.ones(2))
      result = model.state_dict()
