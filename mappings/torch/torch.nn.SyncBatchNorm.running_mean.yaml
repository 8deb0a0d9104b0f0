api: torch.nn.SyncBatchNorm.running_mean
description:
  zh: 均值的滑动平均，推理时使用。在 Paddle 中它是不参与训练的参数，而不是 buffer。
  en: The running average of the mean, used in inference. In Paddle it is an untrained parameter, not a buffer.
paddle:
  api: paddle.nn.SyncBatchNorm._mean
examples:
  - torch: |-
      layer = torch.nn.SyncBatchNorm(3)
      result = layer.running_mean
    paddle: |-
      layer = paddle.nn.SyncBatchNorm(3)
      result = layer._mean
