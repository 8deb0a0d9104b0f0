api: torch.nn.Bilinear
description:
  zh: 双线性层：每个输出特征是 `x1 @ weight[k] @ x2 + bias[k]`。
  en: 'A bilinear layer: each output feature is `x1 @ weight[k] @ x2 + bias[k]`.'
signature: (in1_features, in2_features, out_features, bias=True, device=None, dtype=None)
paddle:
  api: paddle.nn.Bilinear
  signature: (in1_features, in2_features, out_features, weight_attr=None, bias_attr=None, name=None)
by_keyword: true
params:
  - torch: in1_features
    paddle: in1_features
    note:
      zh: 第一个输入的特征数。
      en: The number of features of the first input.
  - torch: in2_features
    paddle: in2_features
    note:
      zh: 第二个输入的特征数。
      en: The number of features of the second input.
  - torch: out_features
    paddle: out_features
    note:
      zh: 输出最后一维的长度。
      en: The length of the output's last dimension.
  - torch: bias
    paddle: bias_attr
    same_default: true
    note:
      zh: 是否加上可学习的偏置。
      en: Whether a learnable bias is added.
  - torch: device
    action: rewrite
  - torch: dtype
    action: rewrite
  - paddle: weight_attr
prose:
  zh: Paddle 的偏置形状是 `[1, out_features]`。载入 PyTorch 的权重之前要给偏置补上第 0 维，否则它会被跳过。
  en: Paddle's bias has the shape `[1, out_features]`. Give a PyTorch bias a leading dimension before loading it, or it is skipped.
examples:
  - title:
      zh: 载入权重，并处理三维输入
      en: Loading weights, and 3-D inputs
    note:
      zh: Paddle 的偏置形状是 `[1, out_features]`，权重不用转置。
      en: Paddle's bias has shape `[1, out_features]`; the weight needs no transposing.
    setup: |-
      shapes = {'weight': (2, 3, 4), 'bias': (2,)}
      state = {name: np.float32(np.random.rand(*shape) - 0.5) for name, shape in shapes.items()}
      a, b = torch.randn(2, 5, 3), torch.randn(2, 5, 4)
    torch: |-
      source = torch.nn.Bilinear(3, 4, 2)
      source.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
      result = source(a, b)
    paddle: |-
      layer = paddle.nn.Bilinear(3, 4, 2)
      layer.set_state_dict({'weight': state['weight'], 'bias': state['bias'][None]})
      result = layer(a.reshape([-1, 3]), b.reshape([-1, 4])).reshape([2, 5, 2])
  - for: [device, dtype]
    title:
      zh: 参数所在的设备和数据类型
      en: The parameters' device and dtype
    setup: x = torch.randn(2, 3, dtype=torch.float64)
    torch: |-
      layer = torch.nn.Bilinear(3, 3, 4, device='cpu', dtype=torch.float64)
      result = layer(x, x)
    paddle: |-
      layer = paddle.nn.Bilinear(3, 3, 4).to(device='cpu', dtype='float64')
      result = layer(x, x)
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      source = torch.nn.Bilinear(100, 8, 400)
      result = [round(float(p.detach().abs().max()), 2) for p in source.parameters()]
    paddle: |-
      layer = paddle.nn.Bilinear(100, 8, 400)
      bound = layer.weight.shape[1] ** -0.5
      for p in layer.parameters():
          paddle.nn.init.uniform_(p, -bound, bound)
      result = [round(float(p.detach().abs().max()), 2) for p in layer.parameters()]
probe:
  calls:
    - torch.nn.Bilinear(3, 2, 2)(sample(2, 3), sample(2, 2))
caveats:
  - note:
      zh: 输入不是 2 维时 Paddle 报错。
      en: With inputs that are not 2-D, Paddle raises an error.
    inputs: [batched, unbatched]
    example:
      setup: a, b = torch.randn(2, 5, 3), torch.randn(2, 5, 4)
      torch: result = torch.nn.Bilinear(3, 4, 2)(a, b)
      paddle: result = paddle.nn.Bilinear(3, 4, 2)(a, b)
    fix: {call: BilinearOfAnyRank}
  - shared: xavier_initialisation
    note:
      zh: 从头训练时，Paddle 从 Xavier 权重和零偏置开始，尺度与 PyTorch 不同。
      en: Trained from scratch, Paddle starts from Xavier weights and a zero bias, at another scale than PyTorch.
    example:
      torch: result = bool((torch.nn.Bilinear(3, 4, 2).bias != 0).any())
      paddle: |-
        layer = paddle.nn.Bilinear(3, 4, 2)
        result = bool((layer.bias != 0).any())
    fix: {result: 'redrawn_like_torch(result, in1_features)'}
