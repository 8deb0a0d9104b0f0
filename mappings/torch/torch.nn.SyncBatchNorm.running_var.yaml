api: torch.nn.SyncBatchNorm.running_var
description:
  zh: 方差的滑动平均，推理时使用。在 Paddle 中它是不参与训练的参数，而不是 buffer。
  en: The running average of the variance, used in inference. In Paddle it is an untrained parameter, not a buffer.
paddle:
  api: paddle.nn.SyncBatchNorm._variance
examples:
  - torch: |-
      layer = torch.nn.SyncBatchNorm(3)
      result = layer.running_var
    paddle: |-
      layer = paddle.nn.SyncBatchNorm(3)
      result = layer._variance
