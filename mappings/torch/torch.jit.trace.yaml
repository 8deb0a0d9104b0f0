api: torch.jit.trace
description:
  zh: 用示例输入运行一次，把经过的运算记录成静态图。
  en: Runs once on example inputs and records the operations as a static graph.
signature: (func, example_inputs=None, optimize=None, check_trace=True, check_inputs=None, check_tolerance=1e-05, strict=True, _force_outplace=False, _module_class=None, _compilation_unit=..., example_kwarg_inputs=None, _store_inputs=True)
headline: [example_inputs]
paddle:
  api: paddle.jit.to_static
  signature: (function=None, input_spec=None, build_strategy=None, backend='CINN', **kwargs)
composite: true
examples:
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
      zh: PyTorch 已移除它，示例改用取代它的 `torch.export.export`。旧写法 `torch.jit.trace(model, x)` 对应的 Paddle 写法相同。
      en: PyTorch has dropped it, so the example uses its successor, `torch.export.export`. The Paddle code is the same for the old `torch.jit.trace(model, x)`.
    when:
      torch: absent
