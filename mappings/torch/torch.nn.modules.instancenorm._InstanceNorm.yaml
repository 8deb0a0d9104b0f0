api: torch.nn.modules.instancenorm._InstanceNorm
description:
  zh: 各个实例归一化层的基类。
  en: The base class of the instance normalisation layers.
signature: (num_features, eps=1e-05, momentum=0.1, affine=False, track_running_stats=False, device=None, dtype=None, *, bias=True)
examples:
  - torch: result = isinstance(nn.InstanceNorm2d(3), torch.nn.modules.instancenorm._InstanceNorm)
    paddle: result = isinstance(nn.InstanceNorm2D(3), (nn.InstanceNorm1D, nn.InstanceNorm2D, nn.InstanceNorm3D))
