api: torch.nn.BatchNorm3d.running_var
description:
  zh: 方差的滑动平均，推理时使用。
  en: The running variance, used in inference.
paddle:
  api: paddle.nn.BatchNorm3D._variance
prose:
  zh: 在 Paddle 中它是不参与训练的参数，而不是缓冲区。在 CPU 上，Paddle 用有偏方差更新它，PyTorch 用无偏方差，训练之后的数值因此略有不同。
  en: In Paddle it is a parameter that is not trained, rather than a buffer. On a CPU Paddle updates it with the biased variance and PyTorch with the unbiased one, so the values differ a little after training.
examples:
  - torch: |-
      layer = torch.nn.BatchNorm3d(3)
      result = layer.running_var
    paddle: |-
      layer = paddle.nn.BatchNorm3D(3)
      result = layer._variance
