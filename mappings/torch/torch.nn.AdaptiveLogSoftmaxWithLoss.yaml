api: torch.nn.AdaptiveLogSoftmaxWithLoss
description:
  zh: 把类别按频率分簇的近似 softmax，用于很大的词表。
  en: An approximate softmax for large vocabularies, which clusters classes by frequency.
signature: (in_features, n_classes, cutoffs, div_value=4.0, head_bias=False, device=None, dtype=None)
paddle:
  api: paddle.nn.AdaptiveLogSoftmaxWithLoss
  signature: (in_features, n_classes, cutoffs, weight_attr=None, bias_attr=None, div_value=4.0, head_bias=False, name=None)
by_keyword: true
params:
  - torch: in_features
    paddle: in_features
    note:
      zh: 输入的特征数。
      en: The number of input features.
  - torch: n_classes
    paddle: n_classes
    note:
      zh: 类别总数，编号须按频率从高到低排列。
      en: The number of classes, numbered from most to least frequent.
  - torch: cutoffs
    paddle: cutoffs
    note:
      zh: 各簇分界处的类别编号，须递增。
      en: The increasing class indices at which clusters begin.
  - torch: div_value
    paddle: div_value
    note:
      zh: 每往后一簇，投影的宽度缩小的倍数。
      en: The factor by which the projection narrows from one cluster to the next.
  - torch: head_bias
    paddle: head_bias
    note:
      zh: 高频类别所在的头部是否带偏置。
      en: Whether the head, which holds the frequent classes, has a bias.
  - torch: device
    action: rewrite
    note:
      zh: 层的参数创建在哪个设备上。
      en: The device on which the parameters are created.
  - torch: dtype
    action: rewrite
    note:
      zh: 层的参数采用的数据类型。
      en: The parameters' data type.
  - paddle: weight_attr
  - paddle: bias_attr
returns:
  action: rewrite
  note:
    zh: 调用时 PyTorch 返回带 `output` 和 `loss` 两个属性的具名元组，Paddle 返回同样顺序的普通元组。
    en: A call returns a named tuple of `output` and `loss` in PyTorch, and a plain tuple in the same order in Paddle.
examples:
  - for: [returns]
    title:
      zh: 按位置取出损失
      en: Take the loss by position
    setup: |-
      x = torch.zeros(3, 8)
      labels = torch.tensor([0, 3, 5])
    torch: |-
      layer = torch.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0)
      result = layer(x, labels).loss
    paddle: |-
      layer = paddle.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0)
      result = layer(x, labels)[1]
  - title:
      zh: 登记尾部的权重，并载入 PyTorch 的权重
      en: Registering the tail's weights, and loading PyTorch's
    setup: |-
      shapes = {
          'head.weight': (4, 8), 'tail.0.0.weight': (4, 8),
          'tail.0.1.weight': (2, 4), 'tail.1.0.weight': (2, 8),
          'tail.1.1.weight': (2, 2),
      }
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      x, labels = torch.randn(3, 8), torch.tensor([0, 3, 5])
    torch: |-
      source = torch.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(x, labels).loss
    paddle: |-
      layer = paddle.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0)
      for i, pair in enumerate(layer.tail_weights):
          for j, weight in enumerate(pair):
              layer.add_parameter(f'tail_{i}_{j}', weight)
              weight.set_value(state[f'tail.{i}.{j}.weight'].T)
      layer.head_weight.set_value(state['head.weight'].T)
      output, loss = layer(x, labels)
      result = loss
  - for: [device, dtype]
    title:
      zh: 参数所在的设备和数据类型
      en: The parameters' device and dtype
    note:
      zh: 建层之后再调用 `to` 不会转换尾部的权重，所以在建层之前设置。
      en: Calling `to` on the built layer leaves the tail's weights as they are, so set both before building it.
    torch: |-
      layer = torch.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0, device='cpu', dtype=torch.float64)
      result = layer.tail[0][0].weight.dtype
    paddle: |-
      paddle.set_device('cpu')
      paddle.set_default_dtype('float64')
      layer = paddle.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0)
      paddle.set_default_dtype('float32')
      result = layer.tail_weights[0][0].dtype
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      source = torch.nn.AdaptiveLogSoftmaxWithLoss(100, 400, [200])
      result = [round(float(p.detach().abs().max()), 2) for p in source.parameters()]
    paddle: |-
      layer = paddle.nn.AdaptiveLogSoftmaxWithLoss(100, 400, [200])
      weights = [layer.head_weight, *(p for pair in layer.tail_weights for p in pair)]
      for p in weights:
          bound = p.shape[0] ** -0.5
          paddle.nn.init.uniform_(p, -bound, bound)
      if layer.head_bias is not None:
          bound = layer.in_features ** -0.5
          paddle.nn.init.uniform_(layer.head_bias, -bound, bound)
      result = [round(float(p.detach().abs().max()), 2) for p in weights]
caveats:
  - note:
      zh: Paddle 把尾部各簇的权重放在嵌套的普通列表 `tail_weights` 里，`parameters()` 和 `state_dict()` 都不包含它们，因此既不训练也不保存。请用 `layer.add_parameter(name, weight)` 逐个登记。
      en: Paddle keeps the tail clusters' weights in the plain nested list `tail_weights`, outside `parameters()` and `state_dict()`, so they are neither trained nor saved. Register each with `layer.add_parameter(name, weight)`.
    example:
      torch: result = len(list(torch.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0).parameters()))
      paddle: result = len(list(paddle.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0).parameters()))
    remedy: |-
      layer = paddle.nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2, 4], div_value=2.0)
      for i, pair in enumerate(layer.tail_weights):
          for j, weight in enumerate(pair):
              layer.add_parameter(f'tail_{i}_{j}', weight)
      result = len(layer.parameters())
  - shared: xavier_initialisation
    note:
      zh: 从头训练时，Paddle 从 Xavier 权重和零偏置开始，尺度与 PyTorch 不同。要对齐，就用 `paddle.nn.init.uniform_` 在 `±1 / sqrt(n)` 内重新抽取；`n` 对权重是它的 `shape[0]`，对偏置是 `in_features`。
      en: Trained from scratch, Paddle starts from Xavier weights and zero biases, at another scale than PyTorch. To match, redraw them with `paddle.nn.init.uniform_` within `±1 / sqrt(n)`, where `n` is a weight's `shape[0]`, and `in_features` for the bias.
