api: torch.nn.Module.apply
description:
  zh: 对每个子模块以及模块自身调用一个函数，常用于初始化。
  en: Calls a function on every submodule and on the module itself, often to initialise them.
signature: (fn)
paddle:
  api: paddle.nn.Module.apply
  signature: (fn)
params:
  - torch: fn
    paddle: fn
    note:
      zh: 接收一个模块的函数，先作用于子模块，最后作用于自身。
      en: A function of one module, called on the children first and on the module itself last.
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      def init(module):
          if isinstance(module, torch.nn.Linear):
              torch.nn.init.constant_(module.weight, 0.5)
              torch.nn.init.zeros_(module.bias)

      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      result = model.apply(init)(x)
    paddle: |-
      def init(module):
          if isinstance(module, paddle.nn.Linear):
              paddle.nn.init.constant_(module.weight, 0.5)
              paddle.nn.init.zeros_(module.bias)

      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      result = model.apply(init)(x)
older:
  - paddle:
      api: paddle.nn.Layer.apply
