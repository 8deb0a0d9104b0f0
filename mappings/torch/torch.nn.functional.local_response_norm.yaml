api: torch.nn.functional.local_response_norm
description:
  zh: 局部响应归一化：按相邻通道的平方和缩小每个元素。
  en: 'Local response normalisation: damps each element by the sum of squares of neighbouring channels.'
signature: (input, size, alpha=0.0001, beta=0.75, k=1.0)
paddle:
  api: paddle.nn.functional.local_response_norm
  signature: (x, size, alpha=0.0001, beta=0.75, k=1.0, data_format='NCHW', name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 至少三维的 Tensor，第 1 维是通道。
      en: A tensor of at least three dimensions, with channels in dimension 1.
  - torch: size
    paddle: size
    note:
      zh: 参与求平方和的相邻通道个数。
      en: How many neighbouring channels enter the sum of squares.
  - torch: alpha
    paddle: alpha
    note:
      zh: 相邻通道的平方均值所乘的系数。
      en: The factor on the mean square of the neighbouring channels.
  - torch: beta
    paddle: beta
    note:
      zh: 分母的指数。
      en: The exponent of the denominator.
  - torch: k
    paddle: k
    note:
      zh: 乘方之前加在分母上的常数。
      en: The constant added to the denominator before the power.
  - paddle: data_format
probe:
  calls:
    - torch.nn.functional.local_response_norm(signed(1, 3, 2, 2), 2)
    - torch.nn.functional.local_response_norm(signed(1, 3, 2, 2), 3, alpha=0.5)
