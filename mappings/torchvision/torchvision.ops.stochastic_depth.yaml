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
  - note:
      zh: 示例适用于 `mode='row'`；`mode='batch'` 时，改为对一个值为 1 的 0 维张量做 `dropout`，再乘到输入上。
      en: This is for `mode='row'`. For `mode='batch'`, apply `dropout` to a 0-d tensor holding 1, and multiply the input by it.
    setup: x = torch.ones(8, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.stochastic_depth(x, 0.5, 'row')
    paddle: result = paddle.nn.functional.dropout(x, 0.5, axis=0)
  - setup: x = torch.ones(64, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.stochastic_depth(x, 0.5, 'row').unique()
    paddle: result = paddle.nn.functional.dropout(x, 0.5, axis=0, training=True).unique()
