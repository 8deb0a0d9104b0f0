api: torch.nn.Module.state_dict
description:
  zh: 返回从名字到参数和持久缓冲区的字典。
  en: Returns a dict from names to the parameters and persistent buffers.
signature: (*, destination=None, prefix='', keep_vars=False)
paddle:
  api: paddle.nn.Module.state_dict
  signature: (*, destination=None, prefix='', keep_vars=False)
params:
  - torch: destination
    paddle: destination
    note:
      zh: 把结果写进这个已有的字典。
      en: An existing dict to write the result into.
  - torch: prefix
    paddle: prefix
    note:
      zh: 原样加在每个键前面的前缀。
      en: A prefix put before every key, as it is.
  - torch: keep_vars
    paddle: keep_vars
    note:
      zh: 是否给出参数本身，而不是与计算图分离的 Tensor。签名中的默认值虽然相同，不带任何参数调用时，Paddle 却按 `True` 处理。
      en: Whether to give the parameters themselves instead of detached tensors. The signatures show the same default, but called with no arguments, Paddle acts as if it were `True`.
    set: 'False'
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
      zh: 给键加上前缀
      en: Prefixing the keys
    torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())
      state = model.state_dict(prefix='net.')
      result = list(state), state['net.0.bias']
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.ReLU())
      state = model.state_dict(prefix='net.')
      result = list(state), state['net.0.bias']
  - title:
      zh: 取得不记录梯度的 Tensor
      en: Getting detached tensors
    torch: |-
      model = torch.nn.Linear(2, 3)
      result = model.state_dict()['bias'].requires_grad
    paddle: |-
      model = paddle.nn.Linear(2, 3)
      result = model.state_dict(keep_vars=False)['bias'].requires_grad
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
older:
  - paddle:
      api: paddle.nn.Layer.state_dict
      signature: (destination=None, include_sublayers=True, structured_name_prefix='', use_hook=True)
    params:
      - torch: prefix
        paddle: structured_name_prefix
    note:
      zh: 得到的是参数本身，没有与梯度分离。
      en: It gives the parameters themselves, not detached from their gradients.
caveats:
  - shared: running_statistics_as_parameters
    note:
      zh: BatchNorm 的键名不同。载入 PyTorch 的权重时，要把 `running_mean`、`running_var` 改名为 `_mean`、`_variance`，并删去 `num_batches_tracked`。
      en: A BatchNorm has other keys. To load PyTorch's weights, rename `running_mean` and `running_var` to `_mean` and `_variance`, and delete `num_batches_tracked`.
    inputs: [saved-or-loaded]
    signs: ['*BatchNorm*']
    example:
      torch: |-
        model = torch.nn.BatchNorm1d(2)
        result = list(model.state_dict())
      paddle: |-
        model = paddle.nn.BatchNorm1D(2)
        result = list(model.state_dict())
  - note:
      zh: '`paddle.nn.Linear` 的权重是 PyTorch 的转置。互相载入时要先转置，或改用排布相同的 `paddle.compat.nn.Linear`。'
      en: The weight of `paddle.nn.Linear` is the transpose of PyTorch's. Transpose it to load one into the other, or use `paddle.compat.nn.Linear`, which has PyTorch's layout.
    namesake: paddle.nn.Linear
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        result = list(model.state_dict()['weight'].shape)
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        result = list(model.state_dict()['weight'].shape)
    remedy: |-
      model = paddle.compat.nn.Linear(2, 3)
      result = list(model.state_dict()['weight'].shape)
ignore:
  framework/omitted-overload: torch has deprecated passing these arguments by position.
