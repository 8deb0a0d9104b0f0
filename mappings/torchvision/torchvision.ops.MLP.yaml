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
      mlp = nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Dropout(0.0), nn.Linear(8, 3), nn.Dropout(0.0))
      result = mlp(x)
