api: torchvision.ops.FrozenBatchNorm2d
description:
  zh: 统计量和仿射参数都固定不变的批归一化。
  en: Batch normalisation whose statistics, scale and shift never change.
signature: (num_features, eps=1e-05)
recipe: FrozenBatchNorm2D(num_features, eps)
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
caveats:
  - inputs: [saved-or-loaded]
    note:
      zh: 示例里的 `BatchNorm2D` 把统计量叫作 `_mean` 和 `_variance`，加载 torchvision 的权重时会跳过它们，只给出警告。
      en: The example’s `BatchNorm2D` calls its statistics `_mean` and `_variance`, so loading torchvision’s weights skips them with only a warning.
    avoided: true
    example:
      setup: |-
        import torchvision

        x = torch.rand(2, 3, 2, 2)
        state = {key: torch.rand(3) for key in ['weight', 'bias', 'running_mean', 'running_var']}
      torch: |-
        layer = torchvision.ops.FrozenBatchNorm2d(3)
        layer.load_state_dict(state)
        result = layer(x)
      paddle: |-
        layer = paddle.nn.BatchNorm2D(3, use_global_stats=True)
        layer.set_state_dict(state)
        result = layer(x)
