api: torchvision.ops.StochasticDepth
description:
  zh: '`stochastic_depth` 的层形式。'
  en: '`stochastic_depth` as a layer.'
signature: (p, mode)
recipe: paddle.nn.Dropout(p, axis=0) if mode == 'row' else ...
examples:
  - note:
      zh: 示例适用于 `mode='row'`，即每个样本各自决定是否置零。
      en: This is for `mode='row'`, where each sample is zeroed or kept by itself.
    setup: x = torch.ones(8, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.StochasticDepth(0.5, 'row')(x)
    paddle: result = paddle.nn.Dropout(0.5, axis=0)(x)
  - setup: x = torch.ones(64, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.StochasticDepth(0.5, 'row')(x).sum(1).unique()
    paddle: result = paddle.nn.Dropout(0.5, axis=0)(x).sum(1).unique()
