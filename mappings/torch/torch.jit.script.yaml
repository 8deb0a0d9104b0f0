api: torch.jit.script
description:
  zh: 分析源码，把模型或函数连同控制流转成静态图；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Turns a model or function into a static graph from its source, control flow included; removed from current PyTorch, so this is for old code.
signature: (obj, optimize=None, _frames_up=0, _rcb=None, example_inputs=None)
paddle:
  api: paddle.jit.to_static
  signature: (function=None, input_spec=None, build_strategy=None, backend='CINN', **kwargs)
recipe: paddle.jit.to_static(obj, full_graph=True)
composite: true
examples:
  - note:
      zh: '`full_graph=True` 表示转换整个模型，与 `torch.jit.script` 相当。'
      en: '`full_graph=True` converts the whole model, as `torch.jit.script` does.'
    torch: model = torch.jit.script(nn.Linear(3, 4))
    paddle: model = paddle.jit.to_static(nn.Linear(3, 4), full_graph=True)
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
  - title:
      zh: 以新版 PyTorch 的写法对照
      en: Against current PyTorch
    setup: x = torch.randn(2, 3)
    torch: |-
      model = torch.export.export(nn.Sequential(nn.Linear(3, 4), nn.ReLU()), (x,)).module()
      result = model(x)
    paddle: |-
      model = paddle.jit.to_static(nn.Sequential(nn.Linear(3, 4), nn.ReLU()), full_graph=True)
      result = model(x)
caveats:
  - note:
      zh: 在新版 PyTorch 中运行旧写法只会报错；要对照两边的结果，可以用取代它的 `torch.export.export`。
      en: The old call only raises in current PyTorch. To compare results, use its successor, `torch.export.export`.
    when:
      torch: absent
