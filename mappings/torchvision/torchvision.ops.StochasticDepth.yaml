api: torchvision.ops.StochasticDepth
description:
  zh: '`stochastic_depth` 的层形式。'
  en: '`stochastic_depth` as a layer.'
signature: (p, mode)
recipe: paddle.nn.Dropout(p, axis=0) if mode == 'row' else ...
examples:
  - setup: x = torch.ones(64, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.StochasticDepth(0.5, 'row')(x).sum(1).unique()
    paddle: result = paddle.nn.Dropout(0.5, axis=0)(x).sum(1).unique()
