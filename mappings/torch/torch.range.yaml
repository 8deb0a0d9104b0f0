api: torch.range
description:
  zh: 在闭区间内按固定步长取值；已弃用。
  en: Takes values at a fixed step from a closed interval; deprecated.
signature: (start, end, step=1, *, out=None, dtype=None, layout=None, device=None, requires_grad=False)
paddle:
  api: paddle.range
  signature: (start=0, end=None, step=1, dtype=None, *, out=None, device=None, requires_grad=False, name=None)
params:
  - torch: start
    paddle: start
    note:
      zh: 数列的第一项。
      en: The first term.
  - torch: end
    paddle: end
    note:
      zh: 数列的终点，恰好走到它时包含在结果中。
      en: Where the sequence stops; included when a step lands on it.
  - torch: step
    paddle: step
    note:
      zh: 相邻两项之差，可以为负。
      en: The difference between neighbouring terms; may be negative.
  - torch: out
    paddle: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时为全局默认的浮点类型。
      en: The dtype of the result; the global default floating type if left out.
  - torch: layout
  - torch: device
    paddle: device
  - torch: requires_grad
    paddle: requires_grad
examples:
  - torch: result = torch.range(1, 4)
    paddle: result = paddle.range(1, 4)
  - title:
      zh: 不依赖已弃用的 API
      en: Without the deprecated API
    torch: result = torch.range(1, 4)
    paddle: result = paddle.arange(1, 4 + 1, dtype='float32')
probe:
  calls:
    - torch.range(5)
    - torch.range(1, 4)
    - torch.range(0, 1, 0.25)
    - torch.range(5, 0, -2)
alternatives:
  - api: paddle.arange
    note:
      zh: '`paddle.range` 同样已弃用，新代码宜用 `arange`。注意 `arange` 不包含终点，参数全为整数时得到 int64。'
      en: '`paddle.range` is deprecated too, so prefer `arange` in new code. Note that `arange` leaves out the end, and gives int64 for integer arguments.'
ignore:
  framework/deprecated-target: torch.range is deprecated in the same way, and only paddle.range includes the end; arange is given as the alternative.
