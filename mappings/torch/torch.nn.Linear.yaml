api: torch.nn.Linear
description:
  zh: 全连接层，计算 `x @ weight.T + bias`。
  en: A fully connected layer, computing `x @ weight.T + bias`.
signature: (in_features, out_features, bias=True, device=None, dtype=None)
paddle:
  api: paddle.compat.nn.Linear
  signature: (in_features, out_features, bias=True, device=None, dtype=None)
prose:
  zh: 不要只换前缀：`paddle.compat` 下的这个类可以直接载入 PyTorch 的权重，同名的 `paddle.nn.Linear` 却把权重转置存放，载入前须先转置；输入、输出等宽时，漏掉转置不会报错，结果却是错的。
  en: Do not just change the prefix. This class under `paddle.compat` loads PyTorch's weight as it is, while the namesake `paddle.nn.Linear` stores it transposed and needs it transposed first; for a square layer, leaving that out raises nothing and is wrong.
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
      zh: 权重的名字和形状都与 PyTorch 相同。
      en: The weights have the names and shapes that they have in PyTorch.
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
      zh: 这是 Paddle 原生的全连接层，权重形状是 `[in_features, out_features]`，载入前必须转置。它默认用 Xavier 初始化且偏置为零，去掉偏置要写 `bias_attr=False`。
      en: Paddle's native layer has a weight of shape `[in_features, out_features]`, so transpose before loading. It starts from Xavier weights and a zero bias, and `bias_attr=False` removes the bias.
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
older:
  - paddle:
      api: paddle.nn.Linear
      signature: (in_features, out_features, weight_attr=None, bias_attr=None, name=None)
    params:
      - torch: bias
        paddle: bias_attr
        same_default: true
    note:
      zh: '`weight` 的形状是 `[in_features, out_features]`，与 torch 互为转置，加载或直接使用时要先转置。初始值也不同：权重用 Xavier 初始化，偏置为 0。'
      en: Its `weight` is `[in_features, out_features]`, the transpose of torch's, so transpose it to load or use it. It also starts from Xavier weights and a zero bias.
probe:
  calls: ['torch.nn.Linear(3, 2)(sample(2, 3))']
caveats:
  - shared: linear_initialisation
    if: in_features != out_features
    example:
      torch: |-
        source = torch.nn.Linear(1024, 4)
        result = round(float(source.weight.detach().abs().max()), 2)
      paddle: |-
        layer = paddle.compat.nn.Linear(1024, 4)
        result = round(float(layer.weight.detach().abs().max()), 2)
    fix: {result: redrawn_like_torch(result)}
  - note:
      zh: 同名的 `paddle.nn.Linear` 把权重转置存放：输入、输出等宽的层照常载入 PyTorch 的权重，不报错，结果却是错的。已经用了它的模型，要先转置权重再载入。
      en: The namesake `paddle.nn.Linear` stores its weight transposed, so a square layer loads PyTorch's weight without complaint and computes the wrong thing. In a model that already uses it, transpose the weight before loading.
    namesake: paddle.nn.Linear
    markdown: false
  - note:
      zh: '`paddle.compat.nn.Linear` 不是 `paddle.nn.Linear` 的子类，按类型挑选层的代码（如自定义初始化）会漏掉它。请在 `isinstance` 中同时写上这两个类。'
      en: '`paddle.compat.nn.Linear` is no subclass of `paddle.nn.Linear`, so code that picks layers by type, such as a custom initialiser, passes it over. Name both classes in `isinstance`.'
    inputs: [type-tested]
    example:
      torch: result = isinstance(torch.nn.Linear(3, 2), torch.nn.Linear)
      paddle: result = isinstance(paddle.compat.nn.Linear(3, 2), paddle.nn.Linear)
    remedy: result = isinstance(paddle.compat.nn.Linear(3, 2), (paddle.nn.Linear, paddle.compat.nn.Linear))
