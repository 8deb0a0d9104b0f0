api: torch.save
description:
  zh: 把 Tensor 或含有 Tensor 的对象序列化到文件。
  en: Serialises a tensor, or an object that holds tensors, to a file.
signature: (obj, f, pickle_module=..., pickle_protocol=2, _use_new_zipfile_serialization=True, _disable_byteorder_record=False)
paddle:
  api: paddle.save
  signature: (obj, path, protocol=4, **configs)
by_keyword: true
params:
  - torch: obj
    paddle: obj
    note:
      zh: 要保存的对象，通常是状态字典。
      en: The object to save, usually a state dict.
  - torch: f
    paddle: path
    note:
      zh: 写入的文件路径或内存缓冲区。
      en: The file path or memory buffer to write to.
  - torch: pickle_module
    action: unsupported
    note:
      zh: 用来代替 `pickle` 的模块，如 `dill`。
      en: A module to use in place of `pickle`, such as `dill`.
  - torch: pickle_protocol
    paddle: protocol
    same_default: true
    note:
      zh: pickle 协议的版本，不影响读回的数值；Paddle 只接受 2 到 4。
      en: The pickle protocol, which does not affect the values read back; Paddle takes only 2 to 4.
  - torch: _use_new_zipfile_serialization
    action: drop
    note:
      zh: 是否使用基于 zip 的文件格式。
      en: Whether to use the zip-based file format.
  - torch: _disable_byteorder_record
    action: drop
    note:
      zh: 是否不在文件里记录字节序。
      en: Whether to leave the byte order out of the file.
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
  - title:
      zh: 含有其他数据的检查点
      en: A checkpoint with other data
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      torch.save({'epoch': 3, 'loss': 0.25, 'weights': [x, x * 2]}, 'checkpoint')
      result = torch.load('checkpoint')
    paddle: |-
      paddle.save({'epoch': 3, 'loss': 0.25, 'weights': [x, x * 2]}, 'checkpoint')
      result = paddle.load('checkpoint')
  - title:
      zh: 把 PyTorch 的权重迁移到 Paddle
      en: Carrying PyTorch's weights over to Paddle
    note:
      zh: 经 NumPy 中转：转置 `paddle.nn.Linear` 的权重，把 `running_mean`、`running_var` 改名为 `_mean`、`_variance`，丢弃 `num_batches_tracked`。按层的类型而不是按形状决定是否转置；卷积、嵌入层和 `paddle.compat.nn.Linear` 都不转置。
      en: "Go through NumPy: transpose the weights of `paddle.nn.Linear`, rename `running_mean` and `running_var` to `_mean` and `_variance`, and drop `num_batches_tracked`. Decide by the layer's type, not by shape; convolutions, embeddings and `paddle.compat.nn.Linear` are not transposed."
    setup: |-
      import numpy as np

      x = torch.randn(2, 1, 4, 4)
      trained = torch.nn.Sequential(
          torch.nn.Conv2d(1, 2, 3), torch.nn.BatchNorm2d(2), torch.nn.Flatten(), torch.nn.Linear(8, 3)
      )
      trained(x)
      torch.save(trained.state_dict(), 'model.pt')
      np.savez('model.npz', **{key: value.numpy() for key, value in torch.load('model.pt').items()})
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
      for key, value in np.load('model.npz').items():
          if not key.endswith('num_batches_tracked'):
              renamed = key.replace('running_mean', '_mean').replace('running_var', '_variance')
              state[renamed] = paddle.to_tensor(value.T if key in linear else value)
      paddle.save(state, 'model.pdparams')

      model.load_state_dict(paddle.load('model.pdparams'))
      result = model.eval()(x)
  - title:
      zh: 指定 pickle 协议
      en: Choosing the pickle protocol
    setup: x = torch.tensor([1.0, 2.0])
    torch: |-
      torch.save(x, 'x.pt', pickle_protocol=3)
      result = torch.load('x.pt', weights_only=False)
    paddle: |-
      paddle.save(x, 'x.pdtensor', protocol=3)
      result = paddle.load('x.pdtensor')
caveats:
  - note:
      zh: '`obj` 是整个模型对象时，Paddle 会报错；改为保存它的 `state_dict()`。'
      en: When `obj` is a whole model, Paddle raises; save its `state_dict()`.
    if: isinstance(obj, torch.nn.Module)
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        torch.save(model, 'model')
        result = torch.load('model', weights_only=False).bias
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        paddle.save(model, 'model')
        result = paddle.load('model').bias
    remedy: |-
      model = paddle.nn.Linear(2, 3)
      paddle.save(model.state_dict(), 'model')
      result = paddle.load('model')['bias']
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
        torch.save(x, Path('x'))
        result = torch.load('x')
      paddle: |-
        paddle.save(x, Path('x'))
        result = paddle.load('x')
  - note:
      zh: '`f` 是打开的文件时 Paddle 报错；改传它的路径，或经由 `io.BytesIO`。'
      en: When `f` is an open file, Paddle raises; pass its path, or go through an `io.BytesIO`.
    if: not isinstance(f, str) and hasattr(f, 'seek') and not hasattr(f, 'getvalue')
    signs: [open]
    example:
      setup: x = torch.ones(2)
      torch: |-
        with open('x', 'wb') as file:
            torch.save(x, file)
        result = torch.load('x')
      paddle: |-
        with open('x', 'wb') as file:
            paddle.save(x, file)
        result = paddle.load('x')
