api: torch.jit.trace
description:
  zh: 用样例输入运行一次，把经过的运算记录成静态图。已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Runs once on example inputs and records the operations as a static graph. Current PyTorch has removed it; this page is for old code.
signature: (func, example_inputs=None, optimize=None, check_trace=True, check_inputs=None, check_tolerance=1e-05, strict=True, _force_outplace=False, _module_class=None, _compilation_unit=..., example_kwarg_inputs=None, _store_inputs=True)
headline: [example_inputs]
paddle:
  api: paddle.jit.to_static
  signature: (function=None, input_spec=None, build_strategy=None, backend='CINN', **kwargs)
composite: true
examples:
  - note:
      zh: Paddle 用 `InputSpec` 描述输入的形状和类型，`None` 表示该维的长度可变。
      en: Paddle describes an input’s shape and dtype with `InputSpec`, where `None` is a dimension of any length.
    setup: x = torch.randn(2, 3)
    torch: model = torch.jit.trace(nn.Linear(3, 4), x)
    paddle: |-
      spec = paddle.static.InputSpec([None, 3], x.dtype)
      model = paddle.jit.to_static(nn.Linear(3, 4), input_spec=[spec], full_graph=True)
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
  - title:
      zh: 旧写法 `torch.jit.trace(model, x)`
      en: Formerly `torch.jit.trace(model, x)`
    setup: x = torch.randn(2, 3)
    torch: |-
      model = torch.export.export(nn.Linear(3, 4), (x,)).module()
      result = model(x)
    paddle: |-
      spec = paddle.static.InputSpec([None, 3], x.dtype)
      model = paddle.jit.to_static(nn.Linear(3, 4), input_spec=[spec], full_graph=True)
      result = model(x)
caveats:
  - note:
      zh: 新版 PyTorch 用 `torch.export.export` 取代了 `torch.jit.trace`，两者对应的 Paddle 写法相同。
      en: Current PyTorch has `torch.export.export` in place of `torch.jit.trace`. The Paddle code is the same for both.
    when:
      torch: absent
