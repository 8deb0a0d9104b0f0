api: torchvision.ops.MLP
description:
  zh: 多层感知机。
  en: A multi-layer perceptron.
signature: (in_channels, hidden_channels, norm_layer=None, activation_layer=ReLU, inplace=None, bias=True, dropout=0.0)
examples:
  - setup: x = torch.randn(2, 4)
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
