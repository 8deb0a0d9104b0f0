api: torchvision.ops.FrozenBatchNorm2d
description:
  zh: 统计量和仿射参数都固定不变的批归一化。
  en: Batch normalisation whose statistics, scale and shift never change.
signature: (num_features, eps=1e-05)
recipe: paddle.nn.BatchNorm2D(num_features, epsilon=eps, weight_attr=paddle.ParamAttr(trainable=False), bias_attr=paddle.ParamAttr(trainable=False), use_global_stats=True)
probe:
  calls:
    - torchvision.ops.FrozenBatchNorm2d(3)(sample(2, 3, 2, 2))
examples:
  - setup: x = torch.rand(2, 3, 2, 2)
    torch: |-
      import torchvision

      result = torchvision.ops.FrozenBatchNorm2d(3)(x)
    paddle: |-
      layer = paddle.nn.BatchNorm2D(
          3,
          weight_attr=paddle.ParamAttr(trainable=False),
          bias_attr=paddle.ParamAttr(trainable=False),
          use_global_stats=True,
      )
      result = layer(x)
