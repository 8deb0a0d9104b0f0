api: torch.nn.Module.named_buffers
description:
  zh: 逐个给出缓冲区的名字和缓冲区本身。
  en: Yields each buffer with its name.
signature: (prefix='', recurse=True, remove_duplicate=True)
paddle:
  api: paddle.nn.Module.named_buffers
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
      model = torch.nn.Linear(2, 3)
      model.register_buffer('ids', torch.arange(3))
      result = dict(model.named_buffers(prefix='net'))
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      model.register_buffer('ids', paddle.arange(3))
      result = dict(model.named_buffers(prefix='net'))
  - title:
      zh: 不进入子层
      en: Without the sublayers
    torch: |-
      model = torch.nn.Sequential(torch.nn.LayerNorm(2))
      model.scale = torch.nn.Parameter(torch.ones([3]))
      model.register_buffer('count', torch.zeros([1]))
      model[0].register_buffer('mean', torch.zeros([2]))
      result = dict(model.named_buffers(recurse=False, remove_duplicate=False))
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.LayerNorm(2))
      model.scale = paddle.nn.Parameter(paddle.ones([3]))
      model.register_buffer('count', paddle.zeros([1]))
      model[0].register_buffer('mean', paddle.zeros([2]))
      result = dict(model.named_buffers(include_sublayers=False, remove_duplicate=False))
older:
  - paddle:
      api: paddle.nn.Layer.named_buffers
caveats:
  - shared: running_statistics_as_parameters
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        result = [name for name, _ in model.named_buffers()]
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        result = [name for name, _ in model.named_buffers()]
