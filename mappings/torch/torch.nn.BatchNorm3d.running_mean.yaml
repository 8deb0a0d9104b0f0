api: torch.nn.BatchNorm3d.running_mean
description:
  zh: 均值的滑动平均，推理时使用。在 Paddle 中它是不参与训练的参数，而不是 buffer。
  en: The running average of the mean, used in inference. In Paddle it is an untrained parameter, not a buffer.
paddle:
  api: paddle.nn.BatchNorm3D._mean
examples:
  - torch: |-
      layer = torch.nn.BatchNorm3d(3, eps=0.001, momentum=0.25)
      result = layer.running_mean
    paddle: |-
      layer = paddle.nn.BatchNorm3D(3, epsilon=0.001, momentum=0.75)
      result = layer._mean
