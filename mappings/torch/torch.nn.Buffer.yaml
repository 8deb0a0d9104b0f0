api: torch.nn.Buffer
description:
  zh: 赋给模块的属性后会被登记为缓冲区的 Tensor。
  en: A tensor that is registered as a buffer when assigned to a module's attribute.
signature: (data=None, *, persistent=True)
recipe: ... if data is None else paddle.nn.Parameter(data, requires_grad=False) if persistent else data
headline: [data]
prose:
  zh: 直接赋给属性的 Tensor 不会进入 `state_dict`，所以要保存的缓冲区写成冻结的参数，Paddle 自己的 BatchNorm 也是这样做的。要得到真正的缓冲区，请把整条赋值语句改成 `register_buffer(name, data)`。
  en: A tensor that is merely assigned to an attribute stays out of `state_dict`, so a persistent buffer becomes a frozen parameter, as in Paddle's own BatchNorm. For a true buffer, replace the whole assignment with `register_buffer(name, data)`.
examples:
  - title:
      zh: 写成冻结的参数
      en: As a frozen parameter
    torch: |-
      model = torch.nn.Module()
      model.ids = torch.nn.Buffer(torch.arange(2))
      model.scratch = torch.nn.Buffer(torch.ones(2), persistent=False)
      result = model.state_dict()
    paddle: |-
      model = paddle.nn.Module()
      model.ids = paddle.nn.Parameter(paddle.arange(2), requires_grad=False)
      model.scratch = paddle.ones(2)
      result = model.state_dict()
  - torch: |-
      model = torch.nn.Module()
      model.mean = torch.nn.Buffer(torch.ones(2))
      result = model.state_dict()
    paddle: |-
      model = paddle.nn.Module()
      model.register_buffer('mean', paddle.ones(2))
      result = model.state_dict()
older:
  - recipe: ... if data is None else paddle.base.framework.EagerParamBase.from_tensor(data, trainable=False) if persistent else data
caveats:
  - note:
      zh: 冻结的参数出现在 `parameters()` 而不是 `buffers()` 里，`requires_grad_(True)` 也会把它解冻。这时请改用 `register_buffer`。
      en: The frozen parameter is listed by `parameters()` and not by `buffers()`, and `requires_grad_(True)` unfreezes it. Use `register_buffer` where that matters.
    if: persistent
    inputs: [parameters-listed]
    example:
      torch: |-
        model = torch.nn.Module()
        model.mean = torch.nn.Buffer(torch.ones(2))
        result = len(list(model.parameters()))
      paddle: |-
        model = paddle.nn.Module()
        model.mean = paddle.nn.Parameter(paddle.ones(2), requires_grad=False)
        result = len(model.parameters())
    remedy: |-
      model = paddle.nn.Module()
      model.register_buffer('mean', paddle.ones(2))
      result = len(model.parameters())
  - note:
      zh: 之后再给这个属性赋一个普通 Tensor 时，Paddle 抛出 `TypeError`。这样更新的缓冲区请用 `register_buffer`。
      en: Assigning a plain tensor to the attribute later raises `TypeError` in Paddle. Use `register_buffer` for a buffer that is updated that way.
    if: persistent
    inputs: [later-use]
    example:
      torch: |-
        model = torch.nn.Module()
        model.mean = torch.nn.Buffer(torch.ones(2))
        model.mean = model.mean * 2
        result = model.mean
      paddle: |-
        model = paddle.nn.Module()
        model.mean = paddle.nn.Parameter(paddle.ones(2), requires_grad=False)
        model.mean = model.mean * 2
        result = model.mean
    remedy: |-
      model = paddle.nn.Module()
      model.register_buffer('mean', paddle.ones(2))
      model.mean = model.mean * 2
      result = model.mean
