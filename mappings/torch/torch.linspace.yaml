api: torch.linspace
description:
  zh: 在闭区间内取等间距的若干个点。
  en: Takes evenly spaced points from a closed interval.
signature: (start, end, steps, *, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
paddle:
  api: paddle.linspace
  signature: (start, stop, num, dtype=None, name=None, *, out=None, device=None, requires_grad=False)
params:
  - torch: start
    paddle: start
    note:
      zh: 第一个点。
      en: The first point.
  - torch: end
    paddle: stop
    keyword_alias: true
    note:
      zh: 最后一个点，包含在结果中。
      en: The last point, which is included.
  - torch: steps
    paddle: num
    keyword_alias: true
    note:
      zh: 一共取多少个点，两边都必须给出。
      en: How many points to take; both sides require it.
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
  - torch: pin_memory
    action: rewrite
  - torch: requires_grad
    paddle: requires_grad
examples:
  - torch: result = torch.linspace(0, 1, steps=5)
    paddle: result = paddle.linspace(0, 1, steps=5)
  - for: [pin_memory]
    torch: result = torch.linspace(0, 1, 5, pin_memory=True)
    paddle: result = paddle.linspace(0, 1, 5).pin_memory()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
older:
  - params:
      - torch: requires_grad
        action: rewrite
        convert: paddle.to_tensor(result, stop_gradient=not requires_grad) if device is None else paddle.to_tensor(result, place=device, stop_gradient=not requires_grad)
probe:
  calls:
    - torch.linspace(0.0, 1.0, 5)
    - torch.linspace(0, 4, 3)
  inputs:
    start: '-1.0'
    end: '2.0'
    steps: '4'
