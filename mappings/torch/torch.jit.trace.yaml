api: torch.jit.trace
description:
  zh: 用示例输入运行一次，把经过的运算记录成静态图。
  en: Runs once on example inputs and records the operations as a static graph.
signature: (func, example_inputs=None, optimize=None, check_trace=True, check_inputs=None, check_tolerance=1e-05, strict=True, _force_outplace=False, _module_class=None, _compilation_unit=..., example_kwarg_inputs=None, _store_inputs=True)
paddle:
  api: paddle.jit.to_static
  signature: (function=None, input_spec=None, build_strategy=None, backend='CINN', **kwargs)
composite: true
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      model = torch.jit.trace(nn.Linear(3, 4), x)
      result = model(x)
    paddle: |-
      spec = paddle.static.InputSpec([None, 3], x.dtype)
      model = paddle.jit.to_static(nn.Linear(3, 4), input_spec=[spec], full_graph=True)
      result = model(x)
