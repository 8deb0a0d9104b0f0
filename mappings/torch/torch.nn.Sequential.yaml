api: torch.nn.Sequential
description:
  zh: 按顺序串联多个模块，前一个的输出是后一个的输入。
  en: Chains modules in order, each taking the output of the one before.
signature: (*args)
paddle:
  api: paddle.nn.Sequential
  signature: (*layers)
params:
  - torch: '*args'
    paddle: '*layers'
    note:
      zh: 依次执行的模块，或一个从名字到模块的 `OrderedDict`。
      en: The modules to run in turn, or one `OrderedDict` from names to modules.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      model.append(torch.nn.Linear(3, 1))
      result = model(x), model[:2](x)
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      model.append(paddle.nn.Linear(3, 1))
      result = model(x), model[:2](x)
  - title:
      zh: 给各层起名
      en: Naming the layers
    note:
      zh: 3.2 之前的 Paddle 不接受 `OrderedDict`，请改传 `*layers.items()`。
      en: Before 3.2, Paddle takes no `OrderedDict`, so pass `*layers.items()`.
    setup: |-
      from collections import OrderedDict

      x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(OrderedDict(fc=torch.nn.Linear(2, 3), act=torch.nn.Tanh()))
      result = model(x), list(model.state_dict())
    paddle: |-
      model = paddle.nn.Sequential(OrderedDict(fc=paddle.nn.Linear(2, 3), act=paddle.nn.Tanh()))
      result = model(x), list(model.state_dict())
  - title:
      zh: 拼接两个容器
      en: Joining two containers
    note:
      zh: Paddle 的 `Sequential` 不支持 `+`、`*` 和 `pop`。
      en: Paddle's `Sequential` has no `+`, `*` or `pop`.
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      result = (model + torch.nn.Sequential(torch.nn.Tanh()))(x)
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      result = paddle.nn.Sequential(*model, *paddle.nn.Sequential(paddle.nn.Tanh()))(x)
probe:
  calls: ['torch.nn.Sequential(torch.nn.Sigmoid(), torch.nn.Tanh())(signed(2, 3))']
caveats:
  - note:
      zh: 保存或加载它的切片时，`state_dict` 的键不同：PyTorch 保留各层的名字，Paddle 从 0 重新编号。要保留名字，可用 `named_children()` 中需要的项新建一个 `Sequential`。
      en: "When a slice of it is saved or loaded, the keys of `state_dict` differ: PyTorch keeps the layers' names and Paddle renumbers them from 0. To keep them, build a new `Sequential` from the items of `named_children()`."
    inputs: [later-use]
    example:
      torch: |-
        model = torch.nn.Sequential(torch.nn.ReLU(), torch.nn.Linear(2, 3))
        result = list(model[1:].state_dict())
      paddle: |-
        model = paddle.nn.Sequential(paddle.nn.ReLU(), paddle.nn.Linear(2, 3))
        result = list(model[1:].state_dict())
    remedy: |-
      model = paddle.nn.Sequential(paddle.nn.ReLU(), paddle.nn.Linear(2, 3))
      result = list(paddle.nn.Sequential(*list(model.named_children())[1:]).state_dict())
