api: torch.nn.Module.load_state_dict
description:
  zh: 把状态字典里的参数和缓冲区复制进模块。
  en: Copies the parameters and buffers of a state dict into the module.
signature: (state_dict, strict=True, assign=False)
paddle:
  api: paddle.nn.Module.load_state_dict
  signature: (state_dict, strict=True, assign=False)
params:
  - torch: state_dict
    paddle: state_dict
    note:
      zh: 从名字到 Tensor 的字典。
      en: A dict from names to tensors.
  - torch: strict
    paddle: strict
    note:
      zh: 有缺少或多余的键时是否报错。
      en: Whether missing or unexpected keys raise an error.
  - torch: assign
    paddle: assign
    note:
      zh: 是否直接采用字典里的 Tensor 而不是复制其数值；Paddle 接受这个参数，但总是复制。
      en: Whether to adopt the dict's tensors instead of copying their values; Paddle accepts this but always copies.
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
      zh: 数据类型不同的权重
      en: Weights of another data type
    setup: "state = {'weight': torch.ones(2, 2, dtype=torch.float64), 'bias': torch.ones(2, dtype=torch.float64)}"
    torch: |-
      model = torch.nn.Linear(2, 2)
      model.load_state_dict(state)
      result = model.bias
    paddle: |-
      model = paddle.nn.Linear(2, 2)
      own = model.state_dict()
      model.load_state_dict({key: value.astype(own[key].dtype) for key, value in state.items()})
      result = model.bias
older:
  - recipe: ... if assign else load_strictly(self, state_dict) if strict else self.set_state_dict(state_dict)
    note:
      zh: 返回普通元组 `(missing, unexpected)`。
      en: It returns a plain tuple, `(missing, unexpected)`.
caveats:
  - note:
      zh: '`paddle.nn.Linear` 的权重形状是 `[in, out]`，与 PyTorch 相反。输入和输出维数相等时，没有转置的权重也能加载成功，结果却是错的。'
      en: The weight of `paddle.nn.Linear` is `[in, out]`, the reverse of PyTorch's. Where the two sizes are equal, an untransposed weight loads without complaint and gives wrong results.
    namesake: paddle.nn.Linear
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
        state = {'weight': torch.tensor([[1.0, 2.0], [3.0, 4.0]]), 'bias': torch.zeros(2)}
      torch: |-
        model = torch.nn.Linear(2, 2)
        model.load_state_dict(state)
        result = model(x)
      paddle: |-
        model = paddle.nn.Linear(2, 2)
        model.load_state_dict(state)
        result = model(x)
    remedy: |-
      model = paddle.compat.nn.Linear(2, 2)
      model.load_state_dict(state)
      result = model(x)
  - note:
      zh: '`strict=False` 时，形状不符的权重在 PyTorch 中仍会报错，Paddle 却跳过它，只发出警告并列入 `missing_keys`。'
      en: With `strict=False` a weight of the wrong shape still raises in PyTorch; Paddle skips it with a warning and lists it in `missing_keys`.
    if: not strict
    inputs: [saved-or-loaded]
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        result = model.load_state_dict({'bias': torch.ones(5)}, strict=False).missing_keys
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        result = model.load_state_dict({'bias': paddle.ones(5)}, strict=False).missing_keys
  - note:
      zh: 数据类型与参数不同时，PyTorch 自动转换，Paddle 报错。
      en: Where the data type is not the parameter's, PyTorch casts it and Paddle raises an error.
    inputs: [mixed]
    example:
      torch: |-
        model = torch.nn.Linear(2, 3)
        model.load_state_dict({'bias': torch.ones(3, dtype=torch.float64)}, strict=False)
        result = model.bias
      paddle: |-
        model = paddle.nn.Linear(2, 3)
        model.load_state_dict({'bias': paddle.ones(3, dtype=paddle.float64)}, strict=False)
        result = model.bias
    fix: {arguments: {state_dict: 'cast_for_loading(state_dict, self)'}}
alternatives:
  - api: paddle.nn.Layer.set_state_dict
    note:
      zh: Paddle 原有的写法；键或形状不符时只发出警告，容易漏掉没有加载的权重。
      en: Paddle's own spelling; a wrong key or shape gives only a warning, so weights that were not loaded are easy to miss.
