api: torch.nn.Module.named_modules
description:
  zh: 逐个给出模块自身及其各级子模块，并附上名字。
  en: Yields the module itself and its submodules at every level, with their names.
signature: (memo=None, prefix='', remove_duplicate=True)
paddle:
  api: paddle.nn.Module.named_modules
  signature: (memo=None, prefix='', remove_duplicate=True)
params:
  - torch: memo
    paddle: memo
    note:
      zh: 已经访问过、需要跳过的模块的集合。
      en: A set of modules already visited, which are skipped.
  - torch: prefix
    paddle: prefix
    note:
      zh: 加在每个名字前面的前缀，与名字之间用点隔开。
      en: A prefix for every name, joined to it by a dot.
  - torch: remove_duplicate
    paddle: remove_duplicate
    note:
      zh: 多处共用的同一个对象是否只给出一次。
      en: Whether an object shared in several places is given only once.
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.Sequential(torch.nn.ReLU()), torch.nn.Tanh())
      result = [name for name, _ in model.named_modules(prefix='net')]
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Sequential(paddle.nn.ReLU()), paddle.nn.Tanh())
      result = [name for name, _ in model.named_modules(prefix='net')]
  - title:
      zh: 共用的子层每次都列出
      en: Listing a shared sublayer each time
    torch: |-
      shared = torch.nn.ReLU()
      model = torch.nn.Sequential(shared, shared)
      result = [name for name, _ in model.named_modules(memo=set(), remove_duplicate=False)]
    paddle: |-
      shared = paddle.nn.ReLU()
      model = paddle.nn.Sequential(shared, shared)
      result = [name for name, _ in model.named_sublayers(include_self=True, layers_set=set(), remove_duplicate=False)]
older:
  - paddle:
      api: paddle.nn.Layer.named_sublayers
      signature: (prefix='', include_self=False, layers_set=None, remove_duplicate=True)
    params:
      - torch: memo
        paddle: layers_set
      - paddle: include_self
        set: True
alternatives:
  - api: paddle.nn.Layer.named_sublayers
    note:
      zh: Paddle 原有的写法，默认不含自身，要传 `include_self=True`。
      en: Paddle's own spelling; it leaves out the layer itself unless you pass `include_self=True`.
