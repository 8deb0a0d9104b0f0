api: torch.jit.save
description:
  zh: 保存静态图模型，加载时不需要它的源码；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: Saves a static-graph model that can be loaded without its source; removed from current PyTorch, so this is for old code.
signature: (m, f, _extra_files=None)
paddle:
  api: paddle.jit.save
  signature: (layer, path, input_spec=None, **configs)
prose:
  zh: Paddle 保存时必须知道输入的形状：模型还没有经 `to_static` 转换并运行过时，要传入 `input_spec`，否则会报错。
  en: Paddle must know the shapes of the inputs to save a model. Unless it has been converted with `to_static` and run, pass `input_spec`, or the call raises.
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
      zh: 各输入的形状和类型，可变的维写成 `None`；模型已经 `to_static` 转换并运行过时保持默认即可，否则必须给出。
      en: Each input’s shape and dtype, with `None` for a dimension that varies. Only a model that has not been converted with `to_static` and run needs it.
examples:
  - for: [f]
    title:
      zh: 模型文件的路径
      en: The path of the model’s files
    torch: torch.jit.save(model, 'model.pt')
    paddle: paddle.jit.save(model, 'model', input_spec=[paddle.static.InputSpec([None, 3])])
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
    note:
      zh: '`model` 是输入有 3 个特征的模型，在 PyTorch 中已经过 `script` 或 `trace` 转换。'
      en: '`model` takes 3 features, and in PyTorch has been scripted or traced.'
  - for: [f]
    title:
      zh: 以新版 PyTorch 的写法对照
      en: Against current PyTorch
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
      zh: 在新版 PyTorch 中运行旧写法只会报错；要对照两边的结果，可以用取代它的 `torch.export.save`。
      en: The old call only raises in current PyTorch. To compare results, use its successor, `torch.export.save`.
    when:
      torch: absent
