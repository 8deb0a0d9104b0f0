api: torch.nn.Module
description:
  zh: 所有神经网络模块的基类，管理子模块、参数和缓冲区。
  en: The base class of all network modules; it manages submodules, parameters and buffers.
signature: (*args, **kwargs)
paddle:
  api: paddle.nn.Module
  signature: (name_scope=None, dtype='float32')
prose:
  zh: 定义子类的写法不变。PyTorch 的 `*args` 和 `**kwargs` 只用于多重继承时转交给其他基类，通常不传。
  en: Subclasses are written in the same way. PyTorch's `*args` and `**kwargs` are only handed on to other bases under multiple inheritance, and are usually left out.
params:
  - paddle: name_scope
    note:
      zh: 自动生成参数名时所用的前缀，不影响 `state_dict` 的键。
      en: The prefix of generated parameter names; it does not affect the keys of `state_dict`.
  - paddle: dtype
    note:
      zh: '`create_parameter` 默认采用的数据类型。'
      en: The data type that `create_parameter` uses by default.
examples:
  - title:
      zh: 定义一个模型
      en: Defining a model
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      class Net(torch.nn.Module):
          def __init__(self):
              super().__init__()
              self.linear = torch.nn.Linear(2, 3)
              self.scale = torch.nn.Parameter(torch.full([3], 2.0))

          def forward(self, x):
              return torch.tanh(self.linear(x)) * self.scale

      model = Net()
      result = model(x), list(model.state_dict())
    paddle: |-
      class Net(paddle.nn.Module):
          def __init__(self):
              super().__init__()
              self.linear = paddle.nn.Linear(2, 3)
              self.scale = paddle.nn.Parameter(paddle.full([3], 2.0))

          def forward(self, x):
              return paddle.tanh(self.linear(x)) * self.scale

      model = Net()
      result = model(x), list(model.state_dict())
  - title:
      zh: 用作容器
      en: As a container
    torch: |-
      model = torch.nn.Module()
      model.norm = torch.nn.LayerNorm(2)
      result = dict(model.named_parameters())
    paddle: |-
      model = paddle.nn.Module()
      model.norm = paddle.nn.LayerNorm(2)
      result = dict(model.named_parameters())
older:
  - paddle:
      api: paddle.nn.Layer
caveats:
  - note:
      zh: 把普通 Tensor 赋给属性时，Paddle 将它登记为不保存的缓冲区，`to` 会连它一起转换，PyTorch 则不会。不想被转换时，改用 `object.__setattr__` 赋值。
      en: In Paddle a plain tensor assigned to an attribute becomes an unsaved buffer, so `to` converts it too, which PyTorch does not. To keep it as it is, assign it with `object.__setattr__`.
    inputs: [moved]
    example:
      torch: |-
        model = torch.nn.Module()
        model.mask = torch.ones(2)
        result = model.to(dtype=torch.float64).mask
      paddle: |-
        model = paddle.nn.Module()
        model.mask = paddle.ones(2)
        result = model.to(dtype=paddle.float64).mask
    remedy: |-
      model = paddle.nn.Module()
      object.__setattr__(model, 'mask', paddle.ones(2))
      result = model.to(dtype=paddle.float64).mask
alternatives:
  - api: paddle.nn.Layer
    note:
      zh: 同一个类的本名，Paddle 的文档和现有代码都用它。
      en: The same class under its own name, which Paddle's manual and existing code use.
