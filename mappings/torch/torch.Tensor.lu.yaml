api: torch.Tensor.lu
description:
  zh: LU 分解，返回合存于一个矩阵的 L、U 和从 1 开始编号的主元；已弃用。
  en: An LU factorisation, as L and U packed in one matrix and pivots counted from 1; deprecated.
signature: (pivot=True, get_infos=False)
paddle:
  api: paddle.Tensor.lu
  signature: (pivot=True, get_infos=False, name=None)
params:
  - torch: pivot
    paddle: pivot
    note:
      zh: 是否选主元；两个框架在 CPU 上都只支持 `True`。
      en: Whether to pivot; on a CPU both frameworks support only `True`.
  - torch: get_infos
    paddle: get_infos
    note:
      zh: 是否多返回一个 `info`，非零表示 U 的对角线上有 0。
      en: Whether to return `info` too, which is non-zero if U has a zero on its diagonal.
probe:
  inputs:
    self: torch.tensor([[1.0, 2.0, 0.5], [3.0, -1.0, 2.0], [0.5, 4.0, 3.0]])
