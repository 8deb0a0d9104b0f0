api: torchvision.ops.stochastic_depth
description:
  zh: 训练时随机把整个样本或整批置零，其余按比例放大。
  en: In training, zeroes whole samples or the whole batch at random, and scales up the rest.
signature: (input, p, mode, training=True)
recipe: paddle.nn.functional.dropout(input, p, axis=0, training=training) if mode == 'row' else input * paddle.nn.functional.dropout(paddle.ones([], input.dtype), p, training=training)
probe:
  calls:
    - torchvision.ops.stochastic_depth(sample(16, 2), 0.25, 'row')
    - torchvision.ops.stochastic_depth(sample(4, 4), 0.25, 'batch')
examples:
  - setup: x = torch.ones(64, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.stochastic_depth(x, 0.5, 'row').unique()
    paddle: result = paddle.nn.functional.dropout(x, 0.5, axis=0, training=True).unique()
