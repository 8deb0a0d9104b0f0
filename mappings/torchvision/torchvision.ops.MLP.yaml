api: torchvision.ops.MLP
description:
  zh: 多层感知机。
  en: A multi-layer perceptron.
signature: (in_channels, hidden_channels, norm_layer=None, activation_layer=ReLU, inplace=None, bias=True, dropout=0.0)
examples:
  - note:
      zh: '`dropout` 为 0 时也保留 `Dropout` 层，各层的序号才与 torchvision 的权重键名一致。'
      en: Keep the `Dropout` layers even where `dropout` is 0, so that the layers are numbered as in torchvision’s keys.
    setup: x = torch.randn(2, 4)
    torch: |-
      import torchvision

      result = torchvision.ops.MLP(4, [8, 3])(x)
    paddle: |-
      mlp = paddle.nn.Sequential(
          paddle.nn.Linear(4, 8),
          paddle.nn.ReLU(),
          paddle.nn.Dropout(0.0),
          paddle.nn.Linear(8, 3),
          paddle.nn.Dropout(0.0),
      )
      result = mlp(x)
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      import torchvision

      source = torchvision.ops.MLP(100, [400])
      result = [round(float(p.detach().abs().max()), 2) for p in source.parameters()]
    paddle: |-
      mlp = nn.Sequential(nn.Linear(100, 400), nn.Dropout(0.0))
      for layer in mlp:
          if isinstance(layer, nn.Linear):
              bound = layer.weight.shape[0] ** -0.5
              for p in layer.parameters():
                  paddle.nn.init.uniform_(p, -bound, bound)
      result = [round(float(p.detach().abs().max()), 2) for p in mlp.parameters()]
caveats:
  - shared: xavier_initialisation
    note:
      zh: 从头训练时，Paddle 的线性层从 Xavier 权重和零偏置开始，尺度与 PyTorch 不同。请用 `paddle.nn.init.uniform_` 在 `±1 / sqrt(in_features)` 内重新抽取每层的权重和偏置。
      en: Training from scratch, Paddle’s linear layers start from Xavier weights and zero biases, on another scale than PyTorch’s. Draw each layer’s weight and bias again with `paddle.nn.init.uniform_`, within `±1 / sqrt(in_features)`.
