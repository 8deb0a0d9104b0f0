api: torch.jit.save
description:
  zh: 保存静态图模型，加载时不需要它的源码。
  en: Saves a static-graph model that can be loaded without its source.
signature: (m, f, _extra_files=None)
paddle:
  api: paddle.jit.save
  signature: (layer, path, input_spec=None, **configs)
params:
  - torch: m
    paddle: layer
    note:
      zh: 要保存的模型。
      en: The model to save.
  - torch: f
    paddle: path
    differs: usage
    note:
      zh: 模型文件；Paddle 要的是不带扩展名的路径前缀，一个模型对应多个文件。
      en: The model's file. Paddle wants a path prefix with no extension, as a model takes several files.
  - torch: _extra_files
    action: unsupported
    note:
      zh: 随模型一起保存的附加文件。
      en: Further files to store with the model.
  - paddle: input_spec
    note:
      zh: 各输入的形状和类型，可变的维写成 `None`。
      en: Each input's shape and dtype, with `None` for a dimension that varies.
examples:
  - for: [f]
    title:
      zh: 模型文件的路径
      en: The path of the model’s files
    note:
      zh: 旧写法是 `torch.jit.save(traced, 'model.pt')`。
      en: Formerly `torch.jit.save(traced, 'model.pt')`.
    setup: x = torch.randn(2, 3)
    torch: |-
      model = nn.Linear(3, 4)
      torch.export.save(torch.export.export(model, (x,)), 'model.pt2')
      result = torch.export.load('model.pt2').module()(x)
    paddle: |-
      model = nn.Linear(3, 4)
      paddle.jit.save(model, 'model', input_spec=[paddle.static.InputSpec([None, 3])])
      result = paddle.jit.load('model')(x)
caveats:
  - note:
      zh: PyTorch 已移除它，示例的 PyTorch 一侧用的是取代它的 `torch.export.save`。旧代码仍按本页转换。
      en: PyTorch has dropped it, so the example’s PyTorch half uses its successor, `torch.export.save`. Old code converts as this page says.
    when:
      torch: absent
