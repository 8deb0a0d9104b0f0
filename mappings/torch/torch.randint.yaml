api: torch.randint
description:
  zh: 在左闭右开区间内均匀抽取整数。
  en: Draws integers uniformly from a half-open interval.
signature: (low=0, high, size, *, generator=None, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.randint
  signature: (low=0, high=None, shape=[1], dtype=None, name=None)
recipe: paddle.randint(low, high, size) if dtype is None else paddle.randint(low, high, size).astype(dtype)
params:
  - torch: low
    paddle: low
    note:
      zh: 可取到的最小整数。
      en: The lowest integer that can be drawn.
  - torch: high
    paddle: high
    note:
      zh: 取值的上界，本身取不到。
      en: The upper bound, which is never drawn.
  - torch: size
    paddle: shape
    note:
      zh: 结果的形状，写成列表或元组。
      en: The shape of the result, as a list or tuple.
  - torch: generator
  - torch: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时为 int64。
      en: The dtype of the result; int64 if left out.
  - torch: layout
  - torch: device
    action: rewrite
  - torch: pin_memory
    action: rewrite
  - torch: requires_grad
examples:
  - title:
      zh: 省略下界的写法
      en: With the lower bound left out
    torch: result = torch.randint(5, (2, 3))
    paddle: result = paddle.randint(0, 5, (2, 3))
  - for: [size]
    torch: result = torch.randint(1, 5, size=(2, 3))
    paddle: result = paddle.randint(1, 5, shape=(2, 3))
  - for: [device]
    torch: result = torch.randint(1, 5, (3,), device='cpu')
    paddle: result = paddle.randint(1, 5, (3,)).to('cpu')
  - for: [pin_memory]
    torch: result = torch.randint(1, 5, (3,), pin_memory=True)
    paddle: result = paddle.randint(1, 5, (3,)).pin_memory()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
  - for: [out]
    setup: out = torch.zeros(3, dtype=torch.int64)
    torch: result = torch.randint(1, 5, (3,), out=out)
    paddle: result = paddle.assign(paddle.randint(1, 5, (3,)), out)
  - for: [requires_grad]
    torch: result = torch.randint(1, 5, (3,), dtype=torch.float32, requires_grad=True)
    paddle: |-
      result = paddle.randint(1, 5, (3,)).astype(paddle.float32)
      result.stop_gradient = False
probe:
  calls: ['torch.randint(5, [4])', 'torch.randint(2, 5, [4])']
  inputs:
    low: '1'
    high: '5'
    size: (2, 3)
caveats:
  - note:
      zh: 省略下界、写成 `randint(high, size)` 时，Paddle 把第二个参数当作上界并报错；补上下界 0。
      en: With the lower bound left out, as in `randint(high, size)`, Paddle takes the second argument as the upper bound and raises. Add the lower bound 0.
    if: "'low' not in passed"
    avoided: true
    example:
      torch: result = torch.randint(5, (2, 3))
      paddle: result = paddle.randint(5, (2, 3))
  - note:
      zh: '`dtype` 不是 int32 或 int64 时，Paddle 会报错；先生成，再用 `astype` 转换。'
      en: For a `dtype` other than int32 and int64, Paddle raises; draw first and cast with `astype`.
    if: dtype not in (None, torch.int32, torch.int64)
    avoided: true
    example:
      torch: result = torch.randint(0, 5, (3,), dtype=torch.float32)
      paddle: result = paddle.randint(0, 5, (3,), dtype=paddle.float32)
