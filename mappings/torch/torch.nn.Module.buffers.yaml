api: torch.nn.Module.buffers
description:
  zh: 给出模块的全部缓冲区。
  en: Gives all the module's buffers.
signature: (recurse=True)
paddle:
  api: paddle.nn.Module.buffers
  signature: (include_sublayers=True)
recipe: self.buffers() if recurse else self.buffers(False)
params:
  - torch: recurse
    paddle: include_sublayers
    keyword_alias: true
    note:
      zh: 是否包括各级子模块的缓冲区。
      en: Whether to include the buffers of submodules at every level.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回迭代器，Paddle 返回列表，所以 `next(…)` 要写成 `next(iter(…))`。
    en: PyTorch returns an iterator and Paddle a list, so `next(…)` becomes `next(iter(…))`.
examples:
  - for: [returns]
    title:
      zh: 取第一个缓冲区
      en: Taking the first buffer
    torch: |-
      model = torch.nn.Module()
      model.register_buffer('ids', torch.arange(3))
      result = next(model.buffers())
    paddle: |-
      model = paddle.nn.Module()
      model.register_buffer('ids', paddle.arange(3))
      result = next(iter(model.buffers()))
  - title:
      zh: 不进入子层
      en: Without the sublayers
    torch: |-
      model = torch.nn.Sequential(torch.nn.LayerNorm(2))
      model.scale = torch.nn.Parameter(torch.ones([3]))
      model.register_buffer('count', torch.zeros([1]))
      model[0].register_buffer('mean', torch.zeros([2]))
      result = list(model.buffers(recurse=False))
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.LayerNorm(2))
      model.scale = paddle.nn.Parameter(paddle.ones([3]))
      model.register_buffer('count', paddle.zeros([1]))
      model[0].register_buffer('mean', paddle.zeros([2]))
      result = list(model.buffers(include_sublayers=False))
older:
  - paddle:
      api: paddle.nn.Layer.buffers
caveats:
  - shared: running_statistics_as_parameters
    note:
      zh: 模型含有 BatchNorm 时，Paddle 的结果不含滑动统计量，也没有 `num_batches_tracked`。`_mean` 和 `_variance` 是冻结的参数，请从 `named_parameters()` 中取。
      en: With a BatchNorm in the model, Paddle lists no running statistics and no `num_batches_tracked`. `_mean` and `_variance` are frozen parameters; take them from `named_parameters()`.
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        result = len(list(model.buffers()))
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        result = len(list(model.buffers()))
  - note:
      zh: 把结果交给 `next` 时 Paddle 报错，因为它返回的是列表。
      en: Passing the result to `next` raises an error in Paddle, which returns a list.
    inputs: [iterated]
    markdown: false
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        model.register_buffer('ids', torch.arange(3))
        result = next(model.buffers()).dtype
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        model.register_buffer('ids', paddle.arange(3))
        result = next(model.buffers()).dtype
    fix: {result: iter(result)}
