api: torch.nn.SyncBatchNorm.affine
description:
  zh: 是否带有可学习的缩放和平移。
  en: Whether the layer learns a scale and a shift.
recipe: self._weight_attr is not False
prose:
  zh: '`weight_attr=False` 时，Paddle 的这个层仍有一个不参与训练的 `weight`，所以不能靠 `weight is None` 判断，要读私有属性 `_weight_attr`。'
  en: With `weight_attr=False`, this layer of Paddle’s still has a `weight`, which is not trained. So `weight is None` cannot tell; read the private `_weight_attr`.
examples:
  - torch: |-
      layer = torch.nn.SyncBatchNorm(3, affine=False)
      result = layer.affine
    paddle: |-
      layer = paddle.nn.SyncBatchNorm(3, weight_attr=False, bias_attr=False)
      result = layer._weight_attr is not False
  - title:
      zh: 默认的层
      en: The default layer
    torch: result = torch.nn.SyncBatchNorm(3).affine
    paddle: result = paddle.nn.SyncBatchNorm(3)._weight_attr is not False
