api: torch.load
description:
  zh: 从文件读回保存的对象，如模型的权重。
  en: Reads back a saved object, such as a model’s weights.
signature: (f, map_location=None, pickle_module=None, *, weights_only=None, mmap=None, **pickle_load_args)
paddle:
  api: paddle.load
  signature: (path, **configs)
params:
  - torch: f
    paddle: path
    note:
      zh: 读取的文件路径或内存缓冲区。
      en: The file path or memory buffer to read from.
  - torch: map_location
    action: rewrite
    note:
      zh: 把读到的 Tensor 放到哪个设备上。
      en: The device on which to put the tensors read.
  - torch: pickle_module
    action: unsupported
    note:
      zh: 用来代替 `pickle` 的模块，如 `dill`。
      en: A module to use in place of `pickle`, such as `dill`.
  - torch: weights_only
    action: drop
    note:
      zh: 是否只允许 Tensor 和基本类型，以防文件执行任意代码。
      en: Whether to allow only tensors and basic types, so that a file cannot run arbitrary code.
  - torch: mmap
    action: drop
    note:
      zh: 是否把文件映射到内存，而不是一次读入。
      en: Whether to map the file into memory instead of reading it at once.
examples:
  - title:
      zh: 保存再加载
      en: Saving and loading again
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      trained = torch.nn.Linear(2, 3)
      torch.save(trained.state_dict(), 'model.pt')

      model = torch.nn.Linear(2, 3)
      model.load_state_dict(torch.load('model.pt'))
      result = model(x), trained(x)
    paddle: |-
      trained = paddle.nn.Linear(2, 3)
      paddle.save(trained.state_dict(), 'model.pdparams')

      model = paddle.nn.Linear(2, 3)
      model.load_state_dict(paddle.load('model.pdparams'))
      result = model(x), trained(x)
  - for: [map_location]
    note:
      zh: Paddle 把 Tensor 读到当前设备上，与保存时的设备无关，所以多数时候删去这个参数即可。要读到别的设备上，先读成 NumPy 数组再转换。
      en: Paddle loads tensors onto the current device, wherever they were saved, so the argument can usually be dropped. For another device, load NumPy arrays and convert them.
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      torch.save({'x': x}, 'state')
      result = torch.load('state', map_location='cpu')
    paddle: |-
      paddle.save({'x': x}, 'state')
      state = paddle.load('state', return_numpy=True)
      result = {key: paddle.to_tensor(value, place='cpu') for key, value in state.items()}
  - title:
      zh: 把 PyTorch 的权重迁移到 Paddle
      en: Carrying PyTorch's weights over to Paddle
    note:
      zh: 经 safetensors 中转，`float16` 和 `bfloat16` 的权重也适用：转成模型的类型，转置 `paddle.nn.Linear` 的权重，把 `running_mean`、`running_var` 改名为 `_mean`、`_variance`，丢弃 `num_batches_tracked`。按层的类型而不是按形状决定是否转置；卷积、嵌入层和 `paddle.compat.nn.Linear` 都不转置。
      en: "Go through safetensors, which also carries `float16` and `bfloat16`: cast to the model's dtype, transpose the weights of `paddle.nn.Linear`, rename `running_mean` and `running_var` to `_mean` and `_variance`, and drop `num_batches_tracked`. Decide by the layer's type, not by shape; convolutions, embeddings and `paddle.compat.nn.Linear` are not transposed."
    setup: |-
      from safetensors.torch import save_file

      x = torch.randn(2, 1, 4, 4)
      trained = torch.nn.Sequential(
          torch.nn.Conv2d(1, 2, 3), torch.nn.BatchNorm2d(2), torch.nn.Flatten(), torch.nn.Linear(8, 3)
      )
      trained(x)
      trained[0].half()
      trained[3].bfloat16()
      torch.save(trained.state_dict(), 'model.pt')
      save_file({key: value.contiguous().clone() for key, value in torch.load('model.pt').items()}, 'model.safetensors')
    torch: |-
      model = torch.nn.Sequential(
          torch.nn.Conv2d(1, 2, 3), torch.nn.BatchNorm2d(2), torch.nn.Flatten(), torch.nn.Linear(8, 3)
      )
      model.load_state_dict(torch.load('model.pt'))
      result = model.eval()(x)
    paddle: |-
      model = paddle.nn.Sequential(
          paddle.nn.Conv2D(1, 2, 3), paddle.nn.BatchNorm2D(2), paddle.nn.Flatten(), paddle.nn.Linear(8, 3)
      )
      linear = {f'{name}.weight' for name, layer in model.named_modules() if isinstance(layer, paddle.nn.Linear)}
      state = {}
      for key, value in paddle.load('model.safetensors', safetensors=True).items():
          if not key.endswith('num_batches_tracked'):
              renamed = key.replace('running_mean', '_mean').replace('running_var', '_variance')
              value = value.astype(model.state_dict()[renamed].dtype)
              state[renamed] = value.T.contiguous() if key in linear else value
      paddle.save(state, 'model.pdparams')

      model.load_state_dict(paddle.load('model.pdparams'))
      result = model.eval()(x)
caveats:
  - note:
      zh: '`paddle.load` 读不了 `torch.save` 保存的文件。请先用 `safetensors.torch.save_file` 另存，再用 `paddle.load(path, safetensors=True)` 读取。'
      en: '`paddle.load` cannot read a file written by `torch.save`. Save it again with `safetensors.torch.save_file`, and read that with `paddle.load(path, safetensors=True)`.'
    example:
      setup: |-
        from safetensors.torch import save_file

        torch.save({'x': torch.ones(2, dtype=torch.bfloat16)}, 'state.pt')
        save_file(torch.load('state.pt'), 'state.safetensors')
      torch: result = torch.load('state.pt')
      paddle: result = paddle.load('state.pt')
    remedy: result = paddle.load('state.safetensors', safetensors=True)
  - note:
      zh: 文件里含有任意 Python 对象时，PyTorch 默认拒绝加载，`paddle.load` 却直接交给 `pickle`，可能执行其中的代码。请只读取可信的文件。
      en: Where a file holds arbitrary Python objects, PyTorch refuses it by default, but `paddle.load` hands it straight to `pickle`, which may run code in it. Read only files that you trust.
    if: weights_only is not False
    example:
      setup: from fractions import Fraction
      torch: |-
        torch.save({'ratio': Fraction(1, 4)}, 'state')
        result = float(torch.load('state')['ratio'])
      paddle: |-
        paddle.save({'ratio': Fraction(1, 4)}, 'state')
        result = float(paddle.load('state')['ratio'])
  - note:
      zh: '`f` 是 `pathlib.Path` 时 Paddle 报错，它只接受字符串路径或 `io.BytesIO`。'
      en: 'When `f` is a `pathlib.Path`, Paddle raises: it takes only a string path or an `io.BytesIO`.'
    if: not isinstance(f, str) and hasattr(f, '__fspath__')
    signs: [Path, pathlib]
    fix: {arguments: {f: str(f)}}
    example:
      setup: |-
        from pathlib import Path

        x = torch.ones(2)
      torch: |-
        torch.save(x, 'x')
        result = torch.load(Path('x'))
      paddle: |-
        paddle.save(x, 'x')
        result = paddle.load(Path('x'))
  - note:
      zh: '`f` 是打开的文件时 Paddle 报错；改传它的路径，或经由 `io.BytesIO`。'
      en: When `f` is an open file, Paddle raises; pass its path, or go through an `io.BytesIO`.
    if: not isinstance(f, str) and hasattr(f, 'seek') and not hasattr(f, 'getvalue')
    signs: [open]
    example:
      setup: x = torch.ones(2)
      torch: |-
        torch.save(x, 'x')
        with open('x', 'rb') as file:
            result = torch.load(file)
      paddle: |-
        paddle.save(x, 'x')
        with open('x', 'rb') as file:
            result = paddle.load(file)
