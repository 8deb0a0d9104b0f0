api: torch.nn.Container
description:
  zh: 以关键字参数为子模块的容器；已弃用。
  en: A container whose keyword arguments become its submodules; deprecated.
signature: (**kwargs)
recipe: paddle.nn.LayerDict(kwargs)
prose:
  zh: 用作基类时，改为继承 `paddle.nn.Layer`。
  en: As a base class, use `paddle.nn.Layer`.
examples:
  - setup: x = torch.arange(12.0).reshape(3, 4)
    torch: result = torch.nn.Container(act=torch.nn.Tanh()).act(x)
    paddle: "result = paddle.nn.LayerDict({'act': paddle.nn.Tanh()}).act(x)"
