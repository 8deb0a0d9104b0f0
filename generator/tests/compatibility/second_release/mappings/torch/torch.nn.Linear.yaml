api: torch.nn.Linear
description:
  zh: 全连接层，计算 `x @ weight.T + bias`。
  en: A fully connected layer, computing `x @ weight.T + bias`.
signature: (in_features, out_features, bias=True, device=None, dtype=None)
paddle:
  api: paddle.compat.nn.Linear
  signature: (in_features, out_features, bias=True, device=None, dtype=None)
params:
  - torch: in_features
    paddle: in_features
    note:
      zh: 输入最后一维的长度。
      en: The length of the input's last dimension.
  - torch: out_features
    paddle: out_features
    note:
      zh: 输出最后一维的长度。
      en: The length of the output's last dimension.
  - torch: bias
    paddle: bias
    note:
      zh: 是否加上可学习的偏置。
      en: Whether a learnable bias is added.
  - torch: device
    paddle: device
  - torch: dtype
    paddle: dtype
examples:
  - setup: x = torch.randn(4, 3)
    torch: result = torch.nn.Linear(3, 2)(x)
    paddle: result = paddle.compat.nn.Linear(3, 2)(x)
  - title:
      zh: 载入 PyTorch 训练好的权重
      en: Loading weights trained in PyTorch
    note:
      zh: 权重的名字、形状和初始化方式都与 PyTorch 相同。
      en: The weights have the names, shapes and initialisation that they have in PyTorch.
    setup: |-
      shapes = {'weight': (2, 3), 'bias': (2,)}
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(4, 3)
    torch: |-
      source = torch.nn.Linear(3, 2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x)
    paddle: |-
      layer = paddle.compat.nn.Linear(3, 2)
      layer.set_state_dict(state)
      result = layer(x)
  - title:
      zh: 把权重载入 `paddle.nn.Linear`
      en: Loading the weights into `paddle.nn.Linear`
    note:
      zh: 它的权重形状是 `[in_features, out_features]`，载入前必须转置。
      en: Its weight has shape `[in_features, out_features]`, so transpose before loading.
    setup: |-
      shapes = {'weight': (2, 3), 'bias': (2,)}
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x = torch.randn(4, 3)
    torch: |-
      source = torch.nn.Linear(3, 2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x)
    paddle: |-
      layer = paddle.nn.Linear(3, 2)
      layer.set_state_dict({'weight': state['weight'].T, 'bias': state['bias']})
      result = layer(x)
probe:
  calls: ['torch.nn.Linear(3, 2)(sample(2, 3))']
caveats:
  - note:
      zh: 若改用 `paddle.nn.Linear` 而忘了转置，输入和输出等宽的层会照常载入，算出的却是错的。
      en: If you use `paddle.nn.Linear` and forget to transpose, a square layer loads without complaint and computes the wrong thing.
    namesake: paddle.nn.Linear
  - note:
      zh: '`paddle.compat.nn.Linear` 不是 `paddle.nn.Linear` 的子类，按类型挑选层的代码（如自定义初始化）会漏掉它。'
      en: '`paddle.compat.nn.Linear` is no subclass of `paddle.nn.Linear`, so code that picks layers by type, such as a custom initialiser, passes it over.'
    namesake: paddle.nn.Linear
alternatives:
  - api: paddle.nn.Linear
    note:
      zh: Paddle 原生的全连接层：权重是转置存放的，默认用 Xavier 初始化且偏置为零，去掉偏置要写 `bias_attr=False`。
      en: "Paddle's native layer: the weight is stored transposed, it starts from Xavier weights and a zero bias, and `bias_attr=False` removes the bias."
