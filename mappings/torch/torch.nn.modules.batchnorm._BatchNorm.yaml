api: torch.nn.modules.batchnorm._BatchNorm
url: https://docs.pytorch.org/docs/stable/_modules/torch/nn/modules/batchnorm.html#torch.nn.modules.batchnorm._BatchNorm
description:
  zh: 各种 BatchNorm 层的内部基类，常用来判断一个模块是不是 BatchNorm。
  en: The internal base class of the BatchNorm layers, often used to test whether a module is one.
signature: (num_features, eps=1e-05, momentum=0.1, affine=True, track_running_stats=True, device=None, dtype=None, *, bias=True)
examples:
  - title:
      zh: 冻结全部 BatchNorm 的统计量
      en: Freezing the statistics of every BatchNorm
    note:
      zh: '`_BatchNormBase` 同样是内部类，旧式的 `paddle.nn.BatchNorm` 不是它的子类。继承它时，`momentum` 要换成 `1 - momentum`。'
      en: '`_BatchNormBase` is internal too, and the older `paddle.nn.BatchNorm` does not derive from it. In a subclass, `momentum` becomes `1 - momentum`.'
    setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.BatchNorm1d(3))
      for module in model.modules():
          if isinstance(module, torch.nn.modules.batchnorm._BatchNorm):
              module.eval()
      result = model(x)
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.BatchNorm1D(3))
      for module in model.modules():
          if isinstance(module, paddle.nn.layer.norm._BatchNormBase):
              module.eval()
      result = model(x)
