api: torch.logspace
description:
  zh: 取若干个点，使它们的对数等间距。
  en: Takes points whose logarithms are evenly spaced.
signature: (start, end, steps, base=10.0, *, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.logspace
  signature: (start, stop, num, base=10.0, dtype=None, name=None)
params:
  - torch: start
    paddle: start
    note:
      zh: 第一个点的指数。
      en: The exponent of the first point.
  - torch: end
    paddle: stop
    note:
      zh: 最后一个点的指数。
      en: The exponent of the last point.
  - torch: steps
    paddle: num
    note:
      zh: 一共取多少个点，两边都必须给出。
      en: How many points to take; both sides require it.
  - torch: base
    paddle: base
    note:
      zh: 幂的底数。
      en: The base of the powers.
  - torch: out
  - torch: dtype
    paddle: dtype
    note:
      zh: 结果的数据类型，不指定时为全局默认的浮点类型。
      en: The dtype of the result; the global default floating type if left out.
  - torch: layout
  - torch: device
    action: rewrite
  - torch: pin_memory
    action: rewrite
  - torch: requires_grad
examples:
  - torch: result = torch.logspace(0, end=3, steps=4, base=2)
    paddle: result = paddle.logspace(0, stop=3, num=4, base=2)
  - for: [device]
    torch: result = torch.logspace(0, 2, 3, device='cpu')
    paddle: result = paddle.logspace(0, 2, 3).to('cpu')
  - for: [pin_memory]
    torch: result = torch.logspace(0, 2, 3, pin_memory=True)
    paddle: result = paddle.logspace(0, 2, 3).pin_memory()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
  - for: [out]
    setup: out = torch.zeros(3)
    torch: result = torch.logspace(0, 2, 3, out=out)
    paddle: result = paddle.assign(paddle.logspace(0, 2, 3), out)
  - for: [requires_grad]
    torch: result = torch.logspace(0, 2, 3, requires_grad=True)
    paddle: |-
      result = paddle.logspace(0, 2, 3)
      result.stop_gradient = False
probe:
  calls:
    - torch.logspace(0.0, 1.0, 5)
    - torch.logspace(0, 4, 3)
  inputs:
    start: '-1.0'
    end: '2.0'
    steps: '4'
caveats:
  - note:
      zh: '`steps` 为 0 时，PyTorch 返回空 Tensor，Paddle 报错。'
      en: With `steps` of 0, PyTorch returns an empty tensor and Paddle raises.
    if: steps == 0
    markdown: false
    example:
      torch: result = torch.logspace(0, 2, 0)
      paddle: result = paddle.logspace(0, 2, 0)
