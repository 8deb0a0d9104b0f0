api: torch.nn.Module.parameters
description:
  zh: 给出模块的全部参数，通常交给优化器。
  en: Gives all the module's parameters, usually for an optimiser.
signature: (recurse=True)
paddle:
  api: paddle.nn.Module.parameters
  signature: (include_sublayers=True)
recipe: self.parameters() if recurse else self.parameters(False)
params:
  - torch: recurse
    paddle: include_sublayers
    keyword_alias: true
    note:
      zh: 是否包括各级子模块的参数。
      en: Whether to include the parameters of submodules at every level.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回迭代器，Paddle 返回列表，所以 `next(…)` 要写成 `next(iter(…))`。
    en: PyTorch returns an iterator and Paddle a list, so `next(…)` becomes `next(iter(…))`.
examples:
  - for: [returns]
    title:
      zh: 取第一个参数
      en: Taking the first parameter
    torch: |-
      model = torch.nn.LayerNorm(3)
      result = next(model.parameters())
    paddle: |-
      model = paddle.nn.LayerNorm(3)
      result = next(iter(model.parameters()))
  - title:
      zh: 排除 BatchNorm 的统计量
      en: Leaving out BatchNorm's statistics
    torch: |-
      model = torch.nn.BatchNorm1d(2)
      model.weight.requires_grad = False
      result = list(model.parameters())
    paddle: |-
      model = paddle.nn.BatchNorm1D(2)
      model.weight.requires_grad = False
      result = [p for name, p in model.named_parameters() if name.split('.')[-1] not in ('_mean', '_variance')]
  - title:
      zh: 不进入子层
      en: Without the sublayers
    torch: |-
      model = torch.nn.Sequential(torch.nn.LayerNorm(2))
      model.scale = torch.nn.Parameter(torch.ones([3]))
      model.register_buffer('count', torch.zeros([1]))
      model[0].register_buffer('mean', torch.zeros([2]))
      result = list(model.parameters(recurse=False))
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.LayerNorm(2))
      model.scale = paddle.nn.Parameter(paddle.ones([3]))
      model.register_buffer('count', paddle.zeros([1]))
      model[0].register_buffer('mean', paddle.zeros([2]))
      result = list(model.parameters(include_sublayers=False))
older:
  - paddle:
      api: paddle.nn.Layer.parameters
caveats:
  - note:
      zh: 把结果交给 `next` 时 Paddle 报错，因为它返回的是列表。
      en: Passing the result to `next` raises an error in Paddle, which returns a list.
    inputs: [iterated]
    markdown: false
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        result = next(model.parameters()).dtype
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        result = next(model.parameters()).dtype
    fix: {result: iter(result)}
  - shared: running_statistics_as_parameters
    note:
      zh: 模型含有 BatchNorm 时，Paddle 的结果还包括滑动统计量 `_mean` 和 `_variance`，它们是冻结的参数而不是缓冲区。
      en: With a BatchNorm in the model, Paddle also lists the running statistics, `_mean` and `_variance`, which are frozen parameters rather than buffers.
    inputs: [parameters-listed]
    signs: ['*BatchNorm*']
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        result = len(list(model.parameters()))
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        result = len(list(model.parameters()))
    fix: {result: 'without_running_statistics(result, self)'}
