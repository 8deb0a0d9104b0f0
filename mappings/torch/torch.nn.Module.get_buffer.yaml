api: torch.nn.Module.get_buffer
description:
  zh: 按完整的名字取出一个缓冲区。
  en: Looks up a buffer by its full name.
signature: (target)
paddle:
  api: paddle.nn.Module.get_buffer
  signature: (target)
params:
  - torch: target
    paddle: target
    note:
      zh: 缓冲区的完整名字，各级之间用点隔开，如 `'encoder.mask'`。
      en: The buffer's full dotted name, such as `'encoder.mask'`.
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      model[0].register_buffer('ids', torch.arange(3))
      result = model.get_buffer('0.ids')
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      model[0].register_buffer('ids', paddle.arange(3))
      result = model.get_buffer('0.ids')
  - title:
      zh: BatchNorm 的统计量
      en: BatchNorm's statistics
    torch: |-
      model = torch.nn.BatchNorm1d(2)
      result = model.get_buffer('running_var')
    paddle: |-
      model = paddle.nn.BatchNorm1D(2)
      result = model.get_parameter('_variance')
caveats:
  - shared: running_statistics_as_parameters
    if: target.endswith(('running_mean', 'running_var', 'num_batches_tracked'))
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        result = model.get_buffer('running_mean')
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        result = model.get_buffer('running_mean')
    remedy: |-
      model = paddle.nn.BatchNorm1D(2)
      result = model.get_parameter('_mean')
