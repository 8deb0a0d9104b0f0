api: torch.jit.script
description:
  zh: 分析源码，把模型或函数连同控制流转成静态图。
  en: Turns a model or function into a static graph from its source, control flow included.
signature: (obj, optimize=None, _frames_up=0, _rcb=None, example_inputs=None)
paddle:
  api: paddle.jit.to_static
  signature: (function=None, input_spec=None, build_strategy=None, backend='CINN', **kwargs)
recipe: paddle.jit.to_static(obj, full_graph=True)
composite: true
examples:
  - title:
      zh: 旧写法 `torch.jit.script(model)`
      en: Formerly `torch.jit.script(model)`
    setup: x = torch.randn(2, 3)
    torch: |-
      model = torch.export.export(nn.Sequential(nn.Linear(3, 4), nn.ReLU()), (x,)).module()
      result = model(x)
    paddle: |-
      model = paddle.jit.to_static(nn.Sequential(nn.Linear(3, 4), nn.ReLU()), full_graph=True)
      result = model(x)
caveats:
  - note:
      zh: PyTorch 已移除它，示例的 PyTorch 一侧用的是取代它的 `torch.export.export`。旧代码仍按本页转换。
      en: PyTorch has dropped it, so the example’s PyTorch half uses its successor, `torch.export.export`. Old code converts as this page says.
    when:
      torch: absent
