api: torch.nn.Flatten
description:
  zh: 把连续的若干维展平成一维，默认保留批量维。
  en: Flattens a run of dimensions into one, by default keeping the batch dimension.
signature: (start_dim=1, end_dim=-1)
paddle:
  api: paddle.nn.Flatten
  signature: (start_axis=1, stop_axis=-1)
params:
  - torch: start_dim
    paddle: start_axis
    note:
      zh: 从哪一维开始展平。
      en: The first dimension to flatten.
  - torch: end_dim
    paddle: stop_axis
    note:
      zh: 展平到哪一维为止，包含该维。
      en: The last dimension to flatten, inclusive.
