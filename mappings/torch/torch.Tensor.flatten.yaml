api: torch.Tensor.flatten
description:
  zh: 把连续的若干维度合并成一维。
  en: Merges a run of dimensions into one.
signature: (start_dim=0, end_dim=-1)
paddle:
  api: paddle.Tensor.flatten
  signature: (start_axis=0, stop_axis=-1, name=None)
params:
  - torch: start_dim
    paddle: start_axis
    keyword_alias: true
    note:
      zh: 参与合并的第一个维度。
      en: The first dimension merged.
  - torch: end_dim
    paddle: stop_axis
    keyword_alias: true
    note:
      zh: 参与合并的最后一个维度，含在内。
      en: The last dimension merged, inclusive.
examples:
  - title:
      zh: 保留批量维
      en: Keeping the batch dimension
    setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.flatten(start_dim=1)
    paddle: result = x.flatten(start_dim=1)
