api: torch.gradient
description:
  zh: 用中心差分估计各采样点上的导数。
  en: Estimates the derivative at each sample point by central differences.
signature: (input, *, spacing=1, dim=None, edge_order=1)
examples:
  - title:
      zh: 等距采样，`edge_order=1`
      en: Even spacing, with `edge_order=1`
    note:
      zh: 这个写法适用于一维输入、等距采样和 `edge_order=1`：两端用单侧差分，中间取相邻两个差商的平均。
      en: 'This suits 1-D input, even spacing and `edge_order=1`: one-sided differences at the ends, and the mean of two neighbouring slopes between them.'
    setup: y = torch.tensor([1.0, 4.0, 9.0, 16.0, 20.0])
    torch: result = torch.gradient(y, spacing=0.5)[0]
    paddle: |-
      slopes = paddle.diff(y) / 0.5
      result = paddle.concat([slopes[:1], (slopes[:-1] + slopes[1:]) / 2, slopes[-1:]])
