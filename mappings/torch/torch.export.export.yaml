api: torch.export.export
description:
  zh: 用示例输入把模块追踪成完整的计算图。
  en: Traces a module into one whole graph, from example inputs.
signature: (mod, args, kwargs=None, *, dynamic_shapes=None, strict=False, preserve_module_call_signature=(), prefer_deferred_runtime_asserts_over_guards=False)
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      model = nn.Linear(3, 2)
      result = torch.export.export(model, (x,)).module()(x)
    paddle: |-
      model = nn.Linear(3, 2)
      result = paddle.jit.to_static(model, input_spec=[paddle.static.InputSpec([2, 3])], full_graph=True)(x)
