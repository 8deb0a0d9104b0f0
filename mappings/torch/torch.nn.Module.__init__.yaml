api: torch.nn.Module.__init__
description:
  zh: 初始化模块；给它设置参数或子模块之前必须先调用。
  en: Sets a module up; it must run before any parameter or submodule is assigned.
signature: (*args)
recipe: paddle.nn.Layer.__init__(*args)
prose:
  zh: 通常的写法 `super().__init__()` 无需改动。
  en: The usual `super().__init__()` needs no change.
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      class Net(nn.Module):
          def __init__(self):
              torch.nn.Module.__init__(self)
              self.act = nn.ReLU()

      result = Net().act(x)
    paddle: |-
      class Net(nn.Layer):
          def __init__(self):
              paddle.nn.Layer.__init__(self)
              self.act = nn.ReLU()

      result = Net().act(x)
