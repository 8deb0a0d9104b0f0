api: torch.nn.BatchNorm1d.running_mean
description:
  zh: 均值的滑动平均，推理时使用。
  en: The running mean, used in inference.
paddle:
  api: paddle.nn.BatchNorm1D._mean
prose:
  zh: 在 Paddle 中它是不参与训练的参数，而不是缓冲区。
  en: In Paddle it is a parameter that is not trained, rather than a buffer.
examples:
  - torch: |-
      layer = torch.nn.BatchNorm1d(3)
      result = layer.running_mean
    paddle: |-
      layer = paddle.nn.BatchNorm1D(3)
      result = layer._mean
