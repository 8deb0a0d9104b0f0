api: torch.jit.script
description:
  zh: 分析源码，把模型或函数连同控制流转成静态图。
  en: Turns a model or function into a static graph from its source, control flow included.
signature: (obj, optimize=None, _frames_up=0, _rcb=None, example_inputs=None)
paddle:
  api: paddle.jit.to_static
  signature: (function=None, input_spec=None, build_strategy=None, backend='CINN', **kwargs)
composite: true
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      model = torch.jit.script(nn.Sequential(nn.Linear(3, 4), nn.ReLU()))
      result = model(x)
    paddle: |-
      model = paddle.jit.to_static(nn.Sequential(nn.Linear(3, 4), nn.ReLU()), full_graph=True)
      result = model(x)
