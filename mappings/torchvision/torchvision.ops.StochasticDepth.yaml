api: torchvision.ops.StochasticDepth
description:
  zh: 训练时随机把整个样本或整批置零、其余按比例放大的层。
  en: A layer that in training zeroes whole samples, or the whole batch, at random, and scales up the rest.
signature: (p, mode)
recipe: paddle.nn.Dropout(p, axis=0) if mode == 'row' else ...
examples:
  - note:
      zh: 示例适用于 `mode='row'`，即每个样本各自决定是否置零。`mode='batch'` 时，写成 `x * paddle.nn.Dropout(p)(paddle.ones([]))`。
      en: This is for `mode='row'`, where each sample is zeroed or kept by itself. For `mode='batch'` write `x * paddle.nn.Dropout(p)(paddle.ones([]))`.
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
