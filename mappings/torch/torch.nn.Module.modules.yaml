api: torch.nn.Module.modules
description:
  zh: 逐个给出模块自身及其各级子模块。
  en: Yields the module itself and its submodules at every level.
signature: (remove_duplicate=True)
paddle:
  api: paddle.nn.Module.modules
  signature: ()
params:
  - torch: remove_duplicate
    action: rewrite
    note:
      zh: 多处共用的同一个对象是否只给出一次。
      en: Whether an object shared in several places is given only once.
    convert: result if remove_duplicate else (module for _, module in self.named_modules(remove_duplicate=False))
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.Sequential(torch.nn.ReLU()), torch.nn.Tanh())
      result = [type(module).__name__ for module in model.modules()]
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Sequential(paddle.nn.ReLU()), paddle.nn.Tanh())
      result = [type(module).__name__ for module in model.modules()]
  - for: [remove_duplicate]
    torch: |-
      relu = torch.nn.ReLU()
      model = torch.nn.Sequential(relu, relu)
      result = len(list(model.modules(remove_duplicate=False)))
    paddle: |-
      relu = paddle.nn.ReLU()
      model = paddle.nn.Sequential(relu, relu)
      result = len([module for _, module in model.named_modules(remove_duplicate=False)])
older:
  - recipe: self.sublayers(include_self=True) if remove_duplicate else ...
alternatives:
  - api: paddle.nn.Layer.sublayers
    note:
      zh: Paddle 原有的写法，默认不含自身，要传 `include_self=True`。
      en: Paddle's own spelling; it leaves out the layer itself unless you pass `include_self=True`.
