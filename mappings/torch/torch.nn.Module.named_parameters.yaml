api: torch.nn.Module.named_parameters
description:
  zh: 逐个给出参数的名字和参数本身。
  en: Yields each parameter with its name.
signature: (prefix='', recurse=True, remove_duplicate=True)
paddle:
  api: paddle.nn.Module.named_parameters
  signature: (prefix='', include_sublayers=True, remove_duplicate=True)
params:
  - torch: prefix
    paddle: prefix
    note:
      zh: 加在每个名字前面的前缀，与名字之间用点隔开。
      en: A prefix for every name, joined to it by a dot.
  - torch: recurse
    paddle: include_sublayers
    keyword_alias: true
    note:
      zh: 是否包括各级子模块的。
      en: Whether to include those of submodules at every level.
  - torch: remove_duplicate
    paddle: remove_duplicate
    note:
      zh: 多处共用的同一个对象是否只给出一次。
      en: Whether an object shared in several places is given only once.
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      result = [name for name, _ in model.named_parameters(prefix='net')]
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      result = [name for name, _ in model.named_parameters(prefix='net')]
  - title:
      zh: 排除 BatchNorm 的统计量
      en: Leaving out BatchNorm's statistics
    torch: |-
      model = torch.nn.BatchNorm1d(2)
      result = {name: p for name, p in model.named_parameters()}
    paddle: |-
      model = paddle.nn.BatchNorm1D(2)
      result = {name: p for name, p in model.named_parameters() if p.trainable}
  - title:
      zh: 不进入子层
      en: Without the sublayers
    torch: |-
      model = torch.nn.Sequential(torch.nn.LayerNorm(2))
      model.scale = torch.nn.Parameter(torch.ones([3]))
      model.register_buffer('count', torch.zeros([1]))
      model[0].register_buffer('mean', torch.zeros([2]))
      result = dict(model.named_parameters(recurse=False, remove_duplicate=False))
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.LayerNorm(2))
      model.scale = paddle.nn.Parameter(paddle.ones([3]))
      model.register_buffer('count', paddle.zeros([1]))
      model[0].register_buffer('mean', paddle.zeros([2]))
      result = dict(model.named_parameters(include_sublayers=False, remove_duplicate=False))
older:
  - paddle:
      api: paddle.nn.Layer.named_parameters
caveats:
  - shared: running_statistics_as_parameters
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        result = [name for name, _ in model.named_parameters()]
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        result = [name for name, _ in model.named_parameters()]
    fix: {result: "((name, p) for name, p in result if name.split('.')[-1] not in ('_mean', '_variance'))"}
