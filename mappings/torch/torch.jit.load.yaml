api: torch.jit.load
description:
  zh: 加载保存好的静态图模型；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Loads a saved static-graph model. Recent PyTorch has removed it; this page is for old code.
signature: (f, map_location=None, _extra_files=None, _restore_shapes=False)
paddle:
  api: paddle.jit.load
  signature: (path, **configs)
params:
  - torch: f
    paddle: path
    differs: usage
    note:
      zh: 模型文件；Paddle 要的是不带扩展名的路径前缀，一个模型对应多个文件。
      en: The model's file. Paddle wants a path prefix with no extension, as a model takes several files.
  - torch: map_location
    action: rewrite
    note:
      zh: 把模型加载到哪个设备上。
      en: The device to load the model onto.
  - torch: _extra_files
    action: unsupported
    note:
      zh: 要一并读出的附加文件。
      en: Further files to read with the model.
  - torch: _restore_shapes
    action: drop
    note:
      zh: 是否用保存的输入重新追踪形状。
      en: Whether to retrace shapes from the stored inputs.
examples:
  - for: [f, map_location]
    note:
      zh: Paddle 把模型加载到当前设备上，所以先选好设备。
      en: Paddle loads the model onto the current device, so choose that first.
    torch: model = torch.jit.load('model.pt', map_location='cpu')
    paddle: |-
      paddle.set_device('cpu')
      model = paddle.jit.load('model')
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Recent PyTorch has removed this API.
  - for: [f, map_location]
    title:
      zh: 与取代它的 `torch.export.load` 对照
      en: Against its successor, `torch.export.load`
    setup: x = torch.randn(2, 3)
    torch: |-
      model = nn.Linear(3, 4)
      torch.export.save(torch.export.export(model, (x,)), 'model.pt2')
      result = torch.export.load('model.pt2').module()(x)
    paddle: |-
      model = nn.Linear(3, 4)
      paddle.jit.save(model, 'model', input_spec=[paddle.static.InputSpec([None, 3])])
      paddle.set_device('cpu')
      result = paddle.jit.load('model')(x)
caveats:
  - note:
      zh: 在新版 PyTorch 中对照结果时，请改用 `torch.export.save` 和 `torch.export.load`。
      en: To compare results in recent PyTorch, use `torch.export.save` and `torch.export.load`.
    when:
      torch: absent
  - note:
      zh: 两个框架的文件格式不同：要先迁移模型代码和权重，再用 `paddle.jit.save` 重新导出。
      en: "The file formats differ: port the model's code and weights, then export again with `paddle.jit.save`."
